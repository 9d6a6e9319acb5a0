"""The routes, the spreadsheet and the sentences of tournaments."""
