"""The pages about one square: Build, Check, Birthday and the atlas."""
