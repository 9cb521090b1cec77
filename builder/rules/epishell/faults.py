from builder.rules._causes import fault as fault
