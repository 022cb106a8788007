"""All the SQL. Each topic's module holds plain functions that `Store` runs as transactions."""
