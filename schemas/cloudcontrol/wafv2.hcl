type "AWS::WAFv2::WebACL" {
  property "Rules" { key = ["Name"] }

  example = {
    name             = "example"
    scope            = "REGIONAL"
    defaultAction    = { allow = {} }
    visibilityConfig = { cloudWatchMetricsEnabled = true, metricName = "example", sampledRequestsEnabled = false }
  }
}
