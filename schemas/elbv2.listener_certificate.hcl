resource "ListenerCertificate" {
  doc           = "Certificates that a listener offers besides its default one. A listener can have several of these objects."
  setting_of    = "ListenerArn"
  checks_parent = true
  drain         = ["Certificates"]
  listed_within = "ListenerArn"

  identity {
    scope    = ["ListenerArn"]
    external = ["{ListenerArn*}"]
  }

  read "DescribeListenerCertificates" {}
  update "AddListenerCertificates" {
    each  = "Certificates"
    input = { Certificates = items }
  }
  update "RemoveListenerCertificates" {
    each  = "Certificates"
    on    = ["remove"]
    input = { Certificates = items }
  }

  error "TooManyCertificates" { class = "full" }
  error "CertificateNotFound" { class = "propagating" }

  field "ListenerArn" {
    from       = "AddListenerCertificates.ListenerArn"
    references = ["elbv2.Listener.ListenerArn"]
  }
  field "Certificates" {
    from     = "AddListenerCertificates.Certificates"
    omit     = ["IsDefault"]
    required = true
    shared   = true
    key      = ["CertificateArn"]
  }
  field "Certificates.CertificateArn" {
    required   = true
    references = ["acm.Certificate"]
  }

  example = {
    listenerArnRef = { name = "example" }
    certificates   = [{ certificateArn = "arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f" }]
  }

  terraform "aws_lb_listener_certificate" {
    aliases = ["aws_alb_listener_certificate"]
    upjet   = "LBListenerCertificate"
    id      = "{listener_arn}"
    fields  = { certificate_arn = "Certificates.CertificateArn" }
  }
}
