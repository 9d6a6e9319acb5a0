"""Drawing PDFs, with ReportLab."""
