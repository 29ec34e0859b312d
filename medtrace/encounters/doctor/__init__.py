"""MedTRACE as the doctor. Nothing here can reach a case's file: it hears what a `Respondent` says, and no more."""
