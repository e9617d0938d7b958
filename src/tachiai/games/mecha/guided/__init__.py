"""The guided start: two players choose their machines and the field, with the dice (field-1 to field-6)."""
