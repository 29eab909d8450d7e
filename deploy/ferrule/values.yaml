image:
  # Where you pushed the image that `cargo xtask dist` built.
  repository: ferrule
  # Defaults to the chart's appVersion.
  tag: ""
  # Such as sha256:..., in place of the tag.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# The services whose SDK kinds are installed and managed, such as [events, iam]. Empty means all.
services: []
# The kinds of Cloud Control to install and manage, such as [lambda.Function, "elbv2.*"].
kinds: []
# The namespaces whose objects are managed. They must exist. Empty means all.
namespaces: []
# With namespaces: others whose objects are only read, for references under a ReferenceGrant.
readNamespaces: []
# Only objects whose labels match, such as "team=sales".
selector: ""
# Splits the work among Deployments, each with its own Lease. Every object must fall in exactly
# one. A shard has a name, and may set services, namespaces, readNamespaces, selector, replicas
# and resources.
shards: []

# One replica of each shard works, and the others stand by.
replicas: 2

# Names this installation in owner tags. Do not change it once resources exist.
installation: default
# Names this cluster in holder tags. Defaults to the UID of kube-system.
clusterId: ""
pollInterval: 10m
# AWS calls per second, for each shard, account, region and service.
rateLimit: 20
log:
  level: info
  format: json
extraArgs: []
env: []
# Whether the SDK may fall back to the node's own role.
instanceMetadata: false

serviceAccount:
  create: true
  # Defaults to the release's full name.
  name: ""
  # For IRSA, eks.amazonaws.com/role-arn. Pod Identity needs none.
  annotations: {}

rbac:
  create: true
  # Lets Kubernetes' own view, edit and admin roles read Ferrule's kinds.
  aggregate: true
  # Lets edit and admin write them too. Whoever may edit a namespace can then do in AWS what the
  # provider config can. Otherwise, bind the ClusterRole NAMESPACE:FULLNAME-edit to those who should.
  aggregateWrite: false
  # Let kro's controller, or Crossplane's, write Ferrule's objects in every namespace.
  kro: false
  crossplane: false

crds:
  # Only one release on a cluster can own a CRD.
  install: true
  # Off, the CRDs of the provider configs, Output and ReferenceGrant are left out.
  providerConfigs: true

# A ClusterProviderConfig. It survives an uninstall, as the CRDs do.
providerConfig:
  create: true
  name: default
  spec:
    credentials:
      source: Default

metrics:
  port: 8080
  # These two need the Prometheus Operator's CRDs.
  serviceMonitor:
    enabled: false
    interval: 30s
    labels: {}
  alerts:
    enabled: false
    labels: {}
  # A ConfigMap for Grafana's dashboard sidecar.
  dashboard:
    enabled: false
    labels:
      grafana_dashboard: "1"

# Enough for 10,000 objects of a few kB each.
resources:
  requests:
    cpu: 50m
    memory: 128Mi
  limits:
    memory: 512Mi

podSecurityContext:
  runAsNonRoot: true
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  seccompProfile:
    type: RuntimeDefault
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]

podAnnotations: {}
podLabels: {}
priorityClassName: ""
# The packaged chart adds kubernetes.io/arch for its image, unless it is set here.
nodeSelector: {}
tolerations: []
# By default, a shard's replicas prefer different nodes.
affinity: {}
volumes: []
volumeMounts: []
fullnameOverride: ""
