-- Earlier results are from before any season, so they need no figure.
ALTER TABLE results ADD COLUMN usual_minutes INTEGER NOT NULL DEFAULT 0;
