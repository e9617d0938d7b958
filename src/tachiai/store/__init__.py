"""Everything that the site keeps, as functions of a connection. It knows no rules. Internal."""
