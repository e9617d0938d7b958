"""Events, orders and terms in words."""
