"""What bots do in worker processes: choosing their orders, and solving new books."""
