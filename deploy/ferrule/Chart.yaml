apiVersion: v2
name: ferrule
description: A Kubernetes operator for AWS, generated from AWS's API models
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"
keywords: [aws, operator]
