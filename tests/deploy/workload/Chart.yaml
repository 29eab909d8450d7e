apiVersion: v2
name: workload
description: One Rule, for Helm to wait on
version: 0.1.0
