"""The expert of mecha tactics: it samples the enemy's plans, and looks for the best answer to them all."""
