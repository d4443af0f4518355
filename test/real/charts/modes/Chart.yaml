apiVersion: v2
name: modes
version: 1.0.0
