"""The numbers behind each guide. No reply depends on the link, so all are prebuilt."""
