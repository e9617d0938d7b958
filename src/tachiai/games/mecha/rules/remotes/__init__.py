"""Remote weapons: funnels, incoms and hand beams (base-12, mecha-50, mecha-52)."""
