#!/bin/sh
# Stands in for the engine's client, and gives every call the same answer.
echo "$ANSWER"
