# Neither null 3.2.4 nor local 2.5.3 meets these constraints, so no target can say what Terraform would do.
cases:
  - name: a-provider-version-that-is-not-on-offer
    config: |
      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "~> 2.0" }
        }
      }

  - name: provider-versions-that-conflict-across-modules
    config: |
      terraform {
        required_providers {
          null = { version = ">= 3.0" }
        }
      }
      module "m" { source = "./m" }
    files:
      m/main.tf: |
        terraform {
          required_providers {
            null = { version = "< 3.0" }
          }
        }

  - name: a-tilde-keeps-the-major-number-of-a-provider
    config: |
      terraform {
        required_providers {
          null = { version = "~> 2" }
        }
      }

  - name: a-short-provider-version-means-its-first-release
    config: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5" }
        }
      }

  - name: build-metadata-selects-no-provider-release
    config: |
      terraform {
        required_providers {
          null = { version = "3.2.4+x" }
          local = { version = ">= 2.5.3-beta" }
        }
      }

  - name: version-in-a-provider-block-still-constrains
    config: |
      provider "null" { version = "1.0.0" }

  - name: an-unavailable-provider-hides-warnings-and-references
    config: |
      terraform {
        required_providers {
          null = "1.0.0"
        }
      }
      output "o" { value = var.x }
    files:
      terraform.tfvars: |
        a = 1
