from builder.exchange._matches import match_files as match_files
