# Generated from schemas/cloudcontrol/ by `cargo xtask codegen`. Do not edit.
apiVersion: cloudfront.aws.ferrule.dev/v1alpha1
kind: Distribution
metadata:
  name: example
spec:
  forProvider:
    distributionConfig:
      defaultCacheBehavior:
        cachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6
        targetOriginId: site
        viewerProtocolPolicy: redirect-to-https
      enabled: true
      origins:
      - customOriginConfig:
          originProtocolPolicy: https-only
        domainName: origin.example.com
        id: site
