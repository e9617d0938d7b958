"""What real pages cost the server: python -m bench.pages"""
