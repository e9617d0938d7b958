"""Cards and tables as their owners have them: printed, pasted or in a spreadsheet. All of it follows the models."""
