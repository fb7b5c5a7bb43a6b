tags: [realistic]
providers:
  hashicorp/google:
    schema: 7.33.0
    values:
      data.google_compute_zones: {names: [europe-west4-a, europe-west4-b, europe-west4-c]}
      data.google_project: {number: "4711"}
    replace:
      google_container_node_pool: [name, node_config]
cases:
  - name: a-network-with-secondary-ranges-and-firewall-rules-from-yaml
    config: |
      variable "subnets" {
        type = list(object({
          name   = string
          region = optional(string, "europe-west4")
          extra  = optional(list(string), [])
          logs   = optional(object({ sampling = optional(number, 0.5) }))
        }))
        default = [{ name = "nodes", extra = ["pods", "services"], logs = {} }, { name = "tools", region = "us-east1" }]
      }
      locals {
        blocks  = cidrsubnets("10.8.0.0/14", [for subnet in var.subnets : 2]...)
        subnets = { for place, subnet in var.subnets : "${subnet.region}/${subnet.name}" => merge(subnet, { block = local.blocks[place] }) }
        named   = { for subnet in google_compute_subnetwork.part : subnet.name => subnet.ip_cidr_range }
        rules   = { for name, rule in yamldecode(file("${path.module}/rules.yaml")) : name => merge({ priority = 1000, deny = false }, rule) }
      }

      resource "google_compute_network" "main" {
        name                    = "main"
        auto_create_subnetworks = false
      }
      resource "google_compute_subnetwork" "part" {
        for_each      = local.subnets
        name          = each.value.name
        region        = each.value.region
        network       = google_compute_network.main.self_link
        ip_cidr_range = cidrsubnet(each.value.block, 4, 0)
        dynamic "secondary_ip_range" {
          for_each = each.value.extra
          content {
            range_name    = secondary_ip_range.value
            ip_cidr_range = cidrsubnet(each.value.block, 2, secondary_ip_range.key + 1)
          }
        }
        dynamic "log_config" {
          for_each = each.value.logs[*]
          content { flow_sampling = log_config.value.sampling }
        }
      }
      resource "google_compute_firewall" "rule" {
        for_each      = local.rules
        name          = each.key
        network       = google_compute_network.main.name
        priority      = each.value.priority
        source_ranges = [for source in each.value.from : lookup(local.named, source, source)]
        dynamic "allow" {
          for_each = { for protocol, ports in each.value.ports : protocol => ports if !each.value.deny }
          content {
            protocol = allow.key
            ports    = allow.value
          }
        }
        dynamic "deny" {
          for_each = each.value.deny ? keys(each.value.ports) : []
          content { protocol = deny.value }
        }
      }
      output "ranges" { value = flatten(values(google_compute_subnetwork.part)[*].secondary_ip_range[*].ip_cidr_range) }
    files:
      rules.yaml: |
        admin:
          from: [tools, 192.0.2.0/24]
          ports: {tcp: [22, 8000-8080], icmp: null}
        rest:
          from: [0.0.0.0/0]
          deny: yes
          priority: 65000
          ports: {all: []}
    expect:
      outputs:
        ranges: {value: ["10.8.64.0/18", "10.8.128.0/18"], type: "tuple([string, string])"}
      changes:
        google_compute_firewall.rule["admin"]: create
        google_compute_firewall.rule["rest"]: create
        google_compute_network.main: create
        google_compute_subnetwork.part["europe-west4/nodes"]: create
        google_compute_subnetwork.part["us-east1/tools"]: create
      unknown: []
      warnings: []
      resources:
        google_compute_firewall.rule["admin"]:
          actions: [create]
          after:
            allow: [{ports: ["22", "8000-8080"], protocol: tcp}, {protocol: icmp}]
            deny: []
            log_config: []
            name: admin
            network: main
            params: []
            priority: 1000
            source_ranges: ["10.9.0.0/20", "192.0.2.0/24"]
          unknown: [[creation_timestamp], [deletion_policy], [destination_ranges], [direction], [enable_logging], [id], [project], [self_link]]
        google_compute_firewall.rule["rest"]:
          actions: [create]
          after:
            allow: []
            deny: [{protocol: all}]
            log_config: []
            name: rest
            network: main
            params: []
            priority: 65000
            source_ranges: ["0.0.0.0/0"]
          unknown: [[creation_timestamp], [deletion_policy], [destination_ranges], [direction], [enable_logging], [id], [project], [self_link]]
        google_compute_network.main:
          actions: [create]
          after: {auto_create_subnetworks: false, name: main, params: []}
          unknown: [[bgp_always_compare_med], [bgp_best_path_selection_mode], [bgp_inter_region_cost], [deletion_policy], [gateway_ipv4], [id], [internal_ipv6_range], [mtu], [network_id], [numeric_id], [project], [routing_mode], [self_link]]
        google_compute_subnetwork.part["europe-west4/nodes"]:
          actions: [create]
          after:
            ip_cidr_range: "10.8.0.0/20"
            log_config: [{flow_sampling: 0.5}]
            name: nodes
            params: []
            region: europe-west4
            secondary_ip_range:
              - {ip_cidr_range: "10.8.64.0/18", range_name: pods}
              - {ip_cidr_range: "10.8.128.0/18", range_name: services}
          unknown: [[allow_subnet_cidr_routes_overlap], [creation_timestamp], [deletion_policy], [external_ipv6_prefix], [fingerprint], [gateway_address], [id], [internal_ipv6_prefix], [ipv6_cidr_range], [ipv6_gce_endpoint], [network], [private_ip_google_access], [private_ipv6_google_access], [project], [purpose], [self_link], [stack_type], [state], [subnetwork_id]]
        google_compute_subnetwork.part["us-east1/tools"]:
          actions: [create]
          after:
            ip_cidr_range: "10.9.0.0/20"
            log_config: []
            name: tools
            params: []
            region: us-east1
            secondary_ip_range: []
          unknown: [[allow_subnet_cidr_routes_overlap], [creation_timestamp], [deletion_policy], [external_ipv6_prefix], [fingerprint], [gateway_address], [id], [internal_ipv6_prefix], [ipv6_cidr_range], [ipv6_gce_endpoint], [network], [private_ip_google_access], [private_ipv6_google_access], [project], [purpose], [self_link], [stack_type], [state], [subnetwork_id]]
      state:
        google_compute_firewall.rule["admin"]:
          creation_timestamp: google_compute_firewall.creation_timestamp-abc941b4
          deletion_policy: google_compute_firewall.deletion_policy-abc941b4
          destination_ranges: [google_compute_firewall.destination_ranges-abc941b4]
          direction: google_compute_firewall.direction-abc941b4
          enable_logging: false
          id: google_compute_firewall.id-abc941b4
          project: google_compute_firewall.project-abc941b4
          self_link: google_compute_firewall.self_link-abc941b4
        google_compute_firewall.rule["rest"]:
          creation_timestamp: google_compute_firewall.creation_timestamp-803a4a94
          deletion_policy: google_compute_firewall.deletion_policy-803a4a94
          destination_ranges: [google_compute_firewall.destination_ranges-803a4a94]
          direction: google_compute_firewall.direction-803a4a94
          enable_logging: false
          id: google_compute_firewall.id-803a4a94
          project: google_compute_firewall.project-803a4a94
          self_link: google_compute_firewall.self_link-803a4a94
        google_compute_network.main:
          bgp_always_compare_med: false
          bgp_best_path_selection_mode: google_compute_network.bgp_best_path_selection_mode-bf9aef60
          bgp_inter_region_cost: google_compute_network.bgp_inter_region_cost-bf9aef60
          deletion_policy: google_compute_network.deletion_policy-bf9aef60
          gateway_ipv4: google_compute_network.gateway_ipv4-bf9aef60
          id: google_compute_network.id-bf9aef60
          internal_ipv6_range: google_compute_network.internal_ipv6_range-bf9aef60
          mtu: 0
          network_id: google_compute_network.network_id-bf9aef60
          numeric_id: google_compute_network.numeric_id-bf9aef60
          project: google_compute_network.project-bf9aef60
          routing_mode: google_compute_network.routing_mode-bf9aef60
          self_link: google_compute_network.self_link-bf9aef60
        google_compute_subnetwork.part["europe-west4/nodes"]:
          allow_subnet_cidr_routes_overlap: false
          creation_timestamp: google_compute_subnetwork.creation_timestamp-31c6a8c7
          deletion_policy: google_compute_subnetwork.deletion_policy-31c6a8c7
          external_ipv6_prefix: google_compute_subnetwork.external_ipv6_prefix-31c6a8c7
          fingerprint: google_compute_subnetwork.fingerprint-31c6a8c7
          gateway_address: google_compute_subnetwork.gateway_address-31c6a8c7
          id: google_compute_subnetwork.id-31c6a8c7
          internal_ipv6_prefix: google_compute_subnetwork.internal_ipv6_prefix-31c6a8c7
          ipv6_cidr_range: google_compute_subnetwork.ipv6_cidr_range-31c6a8c7
          ipv6_gce_endpoint: google_compute_subnetwork.ipv6_gce_endpoint-31c6a8c7
          network: google_compute_network.self_link-bf9aef60
          private_ip_google_access: false
          private_ipv6_google_access: google_compute_subnetwork.private_ipv6_google_access-31c6a8c7
          project: google_compute_subnetwork.project-31c6a8c7
          purpose: google_compute_subnetwork.purpose-31c6a8c7
          self_link: google_compute_subnetwork.self_link-31c6a8c7
          stack_type: google_compute_subnetwork.stack_type-31c6a8c7
          state: google_compute_subnetwork.state-31c6a8c7
          subnetwork_id: 0
        google_compute_subnetwork.part["us-east1/tools"]:
          allow_subnet_cidr_routes_overlap: false
          creation_timestamp: google_compute_subnetwork.creation_timestamp-454414fe
          deletion_policy: google_compute_subnetwork.deletion_policy-454414fe
          external_ipv6_prefix: google_compute_subnetwork.external_ipv6_prefix-454414fe
          fingerprint: google_compute_subnetwork.fingerprint-454414fe
          gateway_address: google_compute_subnetwork.gateway_address-454414fe
          id: google_compute_subnetwork.id-454414fe
          internal_ipv6_prefix: google_compute_subnetwork.internal_ipv6_prefix-454414fe
          ipv6_cidr_range: google_compute_subnetwork.ipv6_cidr_range-454414fe
          ipv6_gce_endpoint: google_compute_subnetwork.ipv6_gce_endpoint-454414fe
          network: google_compute_network.self_link-bf9aef60
          private_ip_google_access: false
          private_ipv6_google_access: google_compute_subnetwork.private_ipv6_google_access-454414fe
          project: google_compute_subnetwork.project-454414fe
          purpose: google_compute_subnetwork.purpose-454414fe
          self_link: google_compute_subnetwork.self_link-454414fe
          stack_type: google_compute_subnetwork.stack_type-454414fe
          state: google_compute_subnetwork.state-454414fe
          subnetwork_id: 0

  - name: a-cluster-replaces-one-node-pool-and-resizes-another
    config: |
      variable "pools" { type = list(map(string)) }
      variable "private" { default = true }
      data "google_compute_zones" "up" { region = "europe-west4" }
      locals {
        pools  = zipmap(var.pools[*].name, var.pools)
        labels = { all = { team = "data" }, batch = { preemptible = true } }
        taints = { batch = ["work=batch:NO_SCHEDULE"] }
      }

      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = data.google_compute_zones.up.region
        node_locations           = slice(sort(data.google_compute_zones.up.names), 0, 2)
        remove_default_node_pool = true
        dynamic "private_cluster_config" {
          for_each = var.private ? [{ block = "172.16.0.0/28" }] : []
          content {
            enable_private_nodes   = true
            master_ipv4_cidr_block = private_cluster_config.value.block
          }
        }
        master_auth {
          client_certificate_config { issue_client_certificate = false }
        }
        lifecycle { ignore_changes = [node_pool, initial_node_count] }
      }
      resource "google_container_node_pool" "pool" {
        for_each   = local.pools
        name       = each.key
        cluster    = google_container_cluster.main.id
        node_count = can(each.value.max) ? null : lookup(each.value, "count", 1)
        dynamic "autoscaling" {
          for_each = can(each.value.max) ? [each.value] : []
          content {
            min_node_count = lookup(autoscaling.value, "min", 0)
            max_node_count = autoscaling.value.max
          }
        }
        node_config {
          machine_type = lookup(each.value, "machine", "e2-medium")
          spot         = lookup(each.value, "spot", false)
          labels       = merge(local.labels.all, lookup(local.labels, each.key, {}))
          dynamic "taint" {
            for_each = [for text in try(local.taints[each.key], []) : regex("(?P<key>.+)=(?P<value>.+):(?P<effect>.+)", text)]
            content {
              key    = taint.value.key
              value  = taint.value.value
              effect = taint.value.effect
            }
          }
        }
        lifecycle { create_before_destroy = true }
      }
      output "authority" {
        value     = google_container_cluster.main.master_auth[0].cluster_ca_certificate
        sensitive = true
      }
      output "machines" { value = { for name, pool in google_container_node_pool.pool : name => one(pool.node_config).machine_type } }
    steps:
      - vars:
          pools: [{name: system, count: 2}, {name: batch, max: 8, spot: true}]
        expect:
          outputs:
            authority:
              value: google_container_cluster.master_auth.cluster_ca_certificate-9261a676
              sensitive: true
            machines:
              value: {batch: e2-medium, system: e2-medium}
              type: object({batch = string, system = string})
              sensitive: false
          changes:
            google_container_cluster.main: create
            google_container_node_pool.pool["batch"]: create
            google_container_node_pool.pool["system"]: create
          unknown: [authority]
          warnings: []
          resources:
            google_container_cluster.main:
              actions: [create]
              after:
                addons_config: []
                anonymous_authentication_config: []
                authenticator_groups_config: []
                autopilot_cluster_policy_config: []
                binary_authorization: []
                cluster_autoscaling: []
                confidential_nodes: []
                control_plane_endpoints_config: []
                cost_management_config: []
                database_encryption: []
                default_snat_status: []
                dns_config: []
                enable_k8s_beta_apis: []
                enterprise_config: []
                fleet: []
                gateway_api_config: []
                gke_auto_upgrade_config: []
                identity_service_config: []
                ip_allocation_policy: []
                location: europe-west4
                logging_config: []
                maintenance_policy: []
                master_auth: [{client_certificate_config: [{issue_client_certificate: false}]}]
                master_authorized_networks_config: []
                mesh_certificates: []
                monitoring_config: []
                name: main
                network_performance_config: []
                network_policy: []
                node_config: []
                node_locations: [europe-west4-a, europe-west4-b]
                node_pool: []
                node_pool_auto_config: []
                node_pool_defaults: []
                notification_config: []
                pod_autoscaling: []
                private_cluster_config:
                  - enable_private_nodes: true
                    master_global_access_config: []
                    master_ipv4_cidr_block: "172.16.0.0/28"
                rbac_binding_config: []
                release_channel: []
                remove_default_node_pool: true
                resource_usage_export_config: []
                secret_manager_config: []
                secret_sync_config: []
                security_posture_config: []
                service_external_ips_config: []
                user_managed_keys_config: []
                vertical_pod_autoscaling: []
                workload_identity_config: []
              unknown: [[autopilot_privileged_admission], [cluster_ipv4_cidr], [datapath_provider], [default_max_pods_per_node], [deletion_policy], [effective_labels], [enable_intranode_visibility], [enable_l4_ilb_subsetting], [endpoint], [id], [label_fingerprint], [logging_service], [master_auth, 0, client_certificate], [master_auth, 0, client_key], [master_auth, 0, cluster_ca_certificate], [master_version], [monitoring_service], [networking_mode], [node_version], [operation], [private_cluster_config, 0, peering_name], [private_cluster_config, 0, private_endpoint], [private_cluster_config, 0, public_endpoint], [private_ipv6_google_access], [project], [self_link], [services_ipv4_cidr], [subnetwork], [terraform_labels], [tpu_ipv4_cidr_block]]
              sensitive: [[master_auth, 0, client_key]]
            google_container_node_pool.pool["batch"]:
              actions: [create]
              after:
                autoscaling: [{max_node_count: 8, min_node_count: 0}]
                management: []
                name: batch
                network_config: []
                node_config:
                  - advanced_machine_features: []
                    boot_disk: []
                    confidential_nodes: []
                    containerd_config: []
                    ephemeral_storage_local_ssd_config: []
                    fast_socket: []
                    gcfs_config: []
                    guest_accelerator: []
                    gvnic: []
                    host_maintenance_policy: []
                    kubelet_config: []
                    labels: {preemptible: "true", team: data}
                    linux_node_config: []
                    local_nvme_ssd_block_config: []
                    machine_type: e2-medium
                    reservation_affinity: []
                    sandbox_config: []
                    secondary_boot_disks: []
                    shielded_instance_config: []
                    sole_tenant_config: []
                    spot: true
                    taint: [{effect: NO_SCHEDULE, key: work, value: batch}]
                    windows_node_config: []
                    workload_metadata_config: []
                node_drain_config: []
                placement_policy: []
                queued_provisioning: []
                upgrade_settings: []
              unknown: [[autoscaling, 0, location_policy], [cluster], [deletion_policy], [id], [initial_node_count], [instance_group_urls], [location], [managed_instance_group_urls], [max_pods_per_node], [name_prefix], [node_config, 0, disk_size_gb], [node_config, 0, disk_type], [node_config, 0, effective_taints], [node_config, 0, image_type], [node_config, 0, local_ssd_count], [node_config, 0, logging_variant], [node_config, 0, metadata], [node_config, 0, min_cpu_platform], [node_config, 0, oauth_scopes], [node_config, 0, service_account], [node_count], [node_locations], [operation], [project], [version]]
              sensitive: []
            google_container_node_pool.pool["system"]:
              actions: [create]
              after:
                autoscaling: []
                management: []
                name: system
                network_config: []
                node_config:
                  - advanced_machine_features: []
                    boot_disk: []
                    confidential_nodes: []
                    containerd_config: []
                    ephemeral_storage_local_ssd_config: []
                    fast_socket: []
                    gcfs_config: []
                    guest_accelerator: []
                    gvnic: []
                    host_maintenance_policy: []
                    kubelet_config: []
                    labels: {team: data}
                    linux_node_config: []
                    local_nvme_ssd_block_config: []
                    machine_type: e2-medium
                    reservation_affinity: []
                    sandbox_config: []
                    secondary_boot_disks: []
                    shielded_instance_config: []
                    sole_tenant_config: []
                    spot: false
                    taint: []
                    windows_node_config: []
                    workload_metadata_config: []
                node_count: 2
                node_drain_config: []
                placement_policy: []
                queued_provisioning: []
                upgrade_settings: []
              unknown: [[cluster], [deletion_policy], [id], [initial_node_count], [instance_group_urls], [location], [managed_instance_group_urls], [max_pods_per_node], [name_prefix], [node_config, 0, disk_size_gb], [node_config, 0, disk_type], [node_config, 0, effective_taints], [node_config, 0, image_type], [node_config, 0, local_ssd_count], [node_config, 0, logging_variant], [node_config, 0, metadata], [node_config, 0, min_cpu_platform], [node_config, 0, oauth_scopes], [node_config, 0, service_account], [node_locations], [operation], [project], [version]]
              sensitive: []
          state:
            data.google_compute_zones.up:
              id: data.google_compute_zones.id-6872ddc5
              names: [europe-west4-a, europe-west4-b, europe-west4-c]
              project: data.google_compute_zones.project-6872ddc5
              region: europe-west4
            google_container_cluster.main:
              autopilot_privileged_admission: [google_container_cluster.autopilot_privileged_admission-9261a676]
              cluster_ipv4_cidr: google_container_cluster.cluster_ipv4_cidr-9261a676
              datapath_provider: google_container_cluster.datapath_provider-9261a676
              default_max_pods_per_node: 0
              deletion_policy: google_container_cluster.deletion_policy-9261a676
              effective_labels: {key: google_container_cluster.effective_labels-9261a676}
              enable_intranode_visibility: false
              enable_l4_ilb_subsetting: false
              endpoint: google_container_cluster.endpoint-9261a676
              id: google_container_cluster.id-9261a676
              label_fingerprint: google_container_cluster.label_fingerprint-9261a676
              logging_service: google_container_cluster.logging_service-9261a676
              master_auth:
                - client_certificate: google_container_cluster.master_auth.client_certificate-9261a676
                  client_certificate_config: [{issue_client_certificate: false}]
                  client_key: google_container_cluster.master_auth.client_key-9261a676
                  cluster_ca_certificate: google_container_cluster.master_auth.cluster_ca_certificate-9261a676
              master_version: google_container_cluster.master_version-9261a676
              monitoring_service: google_container_cluster.monitoring_service-9261a676
              networking_mode: google_container_cluster.networking_mode-9261a676
              node_version: google_container_cluster.node_version-9261a676
              operation: google_container_cluster.operation-9261a676
              private_cluster_config:
                - enable_private_nodes: true
                  master_global_access_config: []
                  master_ipv4_cidr_block: "172.16.0.0/28"
                  peering_name: google_container_cluster.private_cluster_config.peering_name-9261a676
                  private_endpoint: google_container_cluster.private_cluster_config.private_endpoint-9261a676
                  public_endpoint: google_container_cluster.private_cluster_config.public_endpoint-9261a676
              private_ipv6_google_access: google_container_cluster.private_ipv6_google_access-9261a676
              project: google_container_cluster.project-9261a676
              self_link: google_container_cluster.self_link-9261a676
              services_ipv4_cidr: google_container_cluster.services_ipv4_cidr-9261a676
              subnetwork: google_container_cluster.subnetwork-9261a676
              terraform_labels: {key: google_container_cluster.terraform_labels-9261a676}
              tpu_ipv4_cidr_block: google_container_cluster.tpu_ipv4_cidr_block-9261a676
            google_container_node_pool.pool["batch"]:
              autoscaling:
                - location_policy: google_container_node_pool.autoscaling.location_policy-c6937a7a
                  max_node_count: 8
                  min_node_count: 0
              cluster: google_container_cluster.id-9261a676
              deletion_policy: google_container_node_pool.deletion_policy-c6937a7a
              id: google_container_node_pool.id-c6937a7a
              initial_node_count: 0
              instance_group_urls: [google_container_node_pool.instance_group_urls-c6937a7a]
              location: google_container_node_pool.location-c6937a7a
              managed_instance_group_urls: [google_container_node_pool.managed_instance_group_urls-c6937a7a]
              max_pods_per_node: 0
              name_prefix: google_container_node_pool.name_prefix-c6937a7a
              node_config:
                - advanced_machine_features: []
                  boot_disk: []
                  confidential_nodes: []
                  containerd_config: []
                  disk_size_gb: 0
                  disk_type: google_container_node_pool.node_config.disk_type-c6937a7a
                  effective_taints:
                    - effect: google_container_node_pool.node_config.effective_taints.effect-c6937a7a
                      key: google_container_node_pool.node_config.effective_taints.key-c6937a7a
                      value: google_container_node_pool.node_config.effective_taints.value-c6937a7a
                  ephemeral_storage_local_ssd_config: []
                  fast_socket: []
                  gcfs_config: []
                  guest_accelerator: []
                  gvnic: []
                  host_maintenance_policy: []
                  image_type: google_container_node_pool.node_config.image_type-c6937a7a
                  kubelet_config: []
                  labels: {preemptible: "true", team: data}
                  linux_node_config: []
                  local_nvme_ssd_block_config: []
                  local_ssd_count: 0
                  logging_variant: google_container_node_pool.node_config.logging_variant-c6937a7a
                  machine_type: e2-medium
                  metadata: {key: google_container_node_pool.node_config.metadata-c6937a7a}
                  min_cpu_platform: google_container_node_pool.node_config.min_cpu_platform-c6937a7a
                  oauth_scopes: [google_container_node_pool.node_config.oauth_scopes-c6937a7a]
                  reservation_affinity: []
                  sandbox_config: []
                  secondary_boot_disks: []
                  service_account: google_container_node_pool.node_config.service_account-c6937a7a
                  shielded_instance_config: []
                  sole_tenant_config: []
                  spot: true
                  taint: [{effect: NO_SCHEDULE, key: work, value: batch}]
                  windows_node_config: []
                  workload_metadata_config: []
              node_count: 0
              node_locations: [google_container_node_pool.node_locations-c6937a7a]
              operation: google_container_node_pool.operation-c6937a7a
              project: google_container_node_pool.project-c6937a7a
              version: google_container_node_pool.version-c6937a7a
            google_container_node_pool.pool["system"]:
              cluster: google_container_cluster.id-9261a676
              deletion_policy: google_container_node_pool.deletion_policy-1b94c2b3
              id: google_container_node_pool.id-1b94c2b3
              initial_node_count: 0
              instance_group_urls: [google_container_node_pool.instance_group_urls-1b94c2b3]
              location: google_container_node_pool.location-1b94c2b3
              managed_instance_group_urls: [google_container_node_pool.managed_instance_group_urls-1b94c2b3]
              max_pods_per_node: 0
              name_prefix: google_container_node_pool.name_prefix-1b94c2b3
              node_config:
                - advanced_machine_features: []
                  boot_disk: []
                  confidential_nodes: []
                  containerd_config: []
                  disk_size_gb: 0
                  disk_type: google_container_node_pool.node_config.disk_type-1b94c2b3
                  effective_taints:
                    - effect: google_container_node_pool.node_config.effective_taints.effect-1b94c2b3
                      key: google_container_node_pool.node_config.effective_taints.key-1b94c2b3
                      value: google_container_node_pool.node_config.effective_taints.value-1b94c2b3
                  ephemeral_storage_local_ssd_config: []
                  fast_socket: []
                  gcfs_config: []
                  guest_accelerator: []
                  gvnic: []
                  host_maintenance_policy: []
                  image_type: google_container_node_pool.node_config.image_type-1b94c2b3
                  kubelet_config: []
                  labels: {team: data}
                  linux_node_config: []
                  local_nvme_ssd_block_config: []
                  local_ssd_count: 0
                  logging_variant: google_container_node_pool.node_config.logging_variant-1b94c2b3
                  machine_type: e2-medium
                  metadata: {key: google_container_node_pool.node_config.metadata-1b94c2b3}
                  min_cpu_platform: google_container_node_pool.node_config.min_cpu_platform-1b94c2b3
                  oauth_scopes: [google_container_node_pool.node_config.oauth_scopes-1b94c2b3]
                  reservation_affinity: []
                  sandbox_config: []
                  secondary_boot_disks: []
                  service_account: google_container_node_pool.node_config.service_account-1b94c2b3
                  shielded_instance_config: []
                  sole_tenant_config: []
                  spot: false
                  taint: []
                  windows_node_config: []
                  workload_metadata_config: []
              node_locations: [google_container_node_pool.node_locations-1b94c2b3]
              operation: google_container_node_pool.operation-1b94c2b3
              project: google_container_node_pool.project-1b94c2b3
              version: google_container_node_pool.version-1b94c2b3
      - vars:
          pools: [{name: system, count: 3}, {name: batch, max: 8, spot: true, machine: n2-highmem-4}]
        expect:
          outputs:
            authority:
              value: google_container_cluster.master_auth.cluster_ca_certificate-9261a676
              sensitive: true
            machines:
              value: {batch: n2-highmem-4, system: e2-medium}
              type: object({batch = string, system = string})
              sensitive: false
          changes:
            google_container_node_pool.pool["batch"]: replace
            google_container_node_pool.pool["system"]: update
          unknown: []
          warnings: []
          resources:
            google_container_node_pool.pool["batch"]:
              actions: [create, delete]
              reason: replace_because_cannot_update
              after:
                autoscaling: [{max_node_count: 8, min_node_count: 0}]
                cluster: google_container_cluster.id-9261a676
                management: []
                name: batch
                network_config: []
                node_config:
                  - advanced_machine_features: []
                    boot_disk: []
                    confidential_nodes: []
                    containerd_config: []
                    ephemeral_storage_local_ssd_config: []
                    fast_socket: []
                    gcfs_config: []
                    guest_accelerator: []
                    gvnic: []
                    host_maintenance_policy: []
                    kubelet_config: []
                    labels: {preemptible: "true", team: data}
                    linux_node_config: []
                    local_nvme_ssd_block_config: []
                    machine_type: n2-highmem-4
                    reservation_affinity: []
                    sandbox_config: []
                    secondary_boot_disks: []
                    shielded_instance_config: []
                    sole_tenant_config: []
                    spot: true
                    taint: [{effect: NO_SCHEDULE, key: work, value: batch}]
                    windows_node_config: []
                    workload_metadata_config: []
                node_drain_config: []
                placement_policy: []
                queued_provisioning: []
                upgrade_settings: []
              unknown: [[autoscaling, 0, location_policy], [deletion_policy], [id], [initial_node_count], [instance_group_urls], [location], [managed_instance_group_urls], [max_pods_per_node], [name_prefix], [node_config, 0, disk_size_gb], [node_config, 0, disk_type], [node_config, 0, effective_taints], [node_config, 0, image_type], [node_config, 0, local_ssd_count], [node_config, 0, logging_variant], [node_config, 0, metadata], [node_config, 0, min_cpu_platform], [node_config, 0, oauth_scopes], [node_config, 0, service_account], [node_count], [node_locations], [operation], [project], [version]]
              sensitive: []
            google_container_node_pool.pool["system"]:
              actions: [update]
              after:
                autoscaling: []
                cluster: google_container_cluster.id-9261a676
                deletion_policy: google_container_node_pool.deletion_policy-1b94c2b3
                id: google_container_node_pool.id-1b94c2b3
                initial_node_count: 0
                instance_group_urls: [google_container_node_pool.instance_group_urls-1b94c2b3]
                location: google_container_node_pool.location-1b94c2b3
                managed_instance_group_urls: [google_container_node_pool.managed_instance_group_urls-1b94c2b3]
                management: []
                max_pods_per_node: 0
                name: system
                name_prefix: google_container_node_pool.name_prefix-1b94c2b3
                network_config: []
                node_config:
                  - advanced_machine_features: []
                    boot_disk: []
                    confidential_nodes: []
                    containerd_config: []
                    disk_size_gb: 0
                    disk_type: google_container_node_pool.node_config.disk_type-1b94c2b3
                    effective_taints:
                      - effect: google_container_node_pool.node_config.effective_taints.effect-1b94c2b3
                        key: google_container_node_pool.node_config.effective_taints.key-1b94c2b3
                        value: google_container_node_pool.node_config.effective_taints.value-1b94c2b3
                    ephemeral_storage_local_ssd_config: []
                    fast_socket: []
                    gcfs_config: []
                    guest_accelerator: []
                    gvnic: []
                    host_maintenance_policy: []
                    image_type: google_container_node_pool.node_config.image_type-1b94c2b3
                    kubelet_config: []
                    labels: {team: data}
                    linux_node_config: []
                    local_nvme_ssd_block_config: []
                    local_ssd_count: 0
                    logging_variant: google_container_node_pool.node_config.logging_variant-1b94c2b3
                    machine_type: e2-medium
                    metadata: {key: google_container_node_pool.node_config.metadata-1b94c2b3}
                    min_cpu_platform: google_container_node_pool.node_config.min_cpu_platform-1b94c2b3
                    oauth_scopes: [google_container_node_pool.node_config.oauth_scopes-1b94c2b3]
                    reservation_affinity: []
                    sandbox_config: []
                    secondary_boot_disks: []
                    service_account: google_container_node_pool.node_config.service_account-1b94c2b3
                    shielded_instance_config: []
                    sole_tenant_config: []
                    spot: false
                    taint: []
                    windows_node_config: []
                    workload_metadata_config: []
                node_count: 3
                node_drain_config: []
                node_locations: [google_container_node_pool.node_locations-1b94c2b3]
                operation: google_container_node_pool.operation-1b94c2b3
                placement_policy: []
                project: google_container_node_pool.project-1b94c2b3
                queued_provisioning: []
                upgrade_settings: []
                version: google_container_node_pool.version-1b94c2b3
              unknown: []
              sensitive: []
          plan_details: {'google_container_node_pool.pool["batch"]': {replace_paths: [[node_config]]}}
          state:
            google_container_node_pool.pool["batch"]:
              autoscaling:
                - location_policy: google_container_node_pool.autoscaling.location_policy-16941a15
                  max_node_count: 8
                  min_node_count: 0
              deletion_policy: google_container_node_pool.deletion_policy-16941a15
              id: google_container_node_pool.id-16941a15
              initial_node_count: 0
              instance_group_urls: [google_container_node_pool.instance_group_urls-16941a15]
              location: google_container_node_pool.location-16941a15
              managed_instance_group_urls: [google_container_node_pool.managed_instance_group_urls-16941a15]
              max_pods_per_node: 0
              name_prefix: google_container_node_pool.name_prefix-16941a15
              node_config:
                - advanced_machine_features: []
                  boot_disk: []
                  confidential_nodes: []
                  containerd_config: []
                  disk_size_gb: 0
                  disk_type: google_container_node_pool.node_config.disk_type-16941a15
                  effective_taints:
                    - effect: google_container_node_pool.node_config.effective_taints.effect-16941a15
                      key: google_container_node_pool.node_config.effective_taints.key-16941a15
                      value: google_container_node_pool.node_config.effective_taints.value-16941a15
                  ephemeral_storage_local_ssd_config: []
                  fast_socket: []
                  gcfs_config: []
                  guest_accelerator: []
                  gvnic: []
                  host_maintenance_policy: []
                  image_type: google_container_node_pool.node_config.image_type-16941a15
                  kubelet_config: []
                  labels: {preemptible: "true", team: data}
                  linux_node_config: []
                  local_nvme_ssd_block_config: []
                  local_ssd_count: 0
                  logging_variant: google_container_node_pool.node_config.logging_variant-16941a15
                  machine_type: n2-highmem-4
                  metadata: {key: google_container_node_pool.node_config.metadata-16941a15}
                  min_cpu_platform: google_container_node_pool.node_config.min_cpu_platform-16941a15
                  oauth_scopes: [google_container_node_pool.node_config.oauth_scopes-16941a15]
                  reservation_affinity: []
                  sandbox_config: []
                  secondary_boot_disks: []
                  service_account: google_container_node_pool.node_config.service_account-16941a15
                  shielded_instance_config: []
                  sole_tenant_config: []
                  spot: true
                  taint: [{effect: NO_SCHEDULE, key: work, value: batch}]
                  windows_node_config: []
                  workload_metadata_config: []
              node_count: 0
              node_locations: [google_container_node_pool.node_locations-16941a15]
              operation: google_container_node_pool.operation-16941a15
              project: google_container_node_pool.project-16941a15
              version: google_container_node_pool.version-16941a15
    differences:
      - targets: ["terraform < 1.7"]
        change: apply-depends-through-unchanged-resources
        steps:
          - null
          - state_details:
              google_container_node_pool.pool["batch"]: {dependencies: [google_container_cluster.main]}
              google_container_node_pool.pool["system"]: {dependencies: [google_container_cluster.main]}

  - name: projects-enable-services-and-grant-roles-to-their-own-accounts
    config: |
      locals {
        common = ["logging"]
        projects = {
          shop = { services = ["run", "logging"], accounts = { deploy = ["run.admin", "viewer"], audit = ["viewer"] } }
          lab  = {}
        }
      }
      module "project" {
        source   = "./project"
        for_each = local.projects
        name     = "acme-${each.key}"
        services = setunion(local.common, try(each.value.services, []))
        accounts = try(each.value.accounts, null)
      }
      output "members" { value = merge(values(module.project)[*].members...) }
      output "agents" { value = compact([for project in module.project : project.run_agent]) }
    files:
      project/main.tf: |
        variable "name" {
          type = string
          validation {
            condition     = can(regex("^[a-z][-a-z0-9]{5,29}$", var.name))
            error_message = "A project's name has 6 to 30 small letters, digits and hyphens."
          }
        }
        variable "services" { type = set(string) }
        variable "accounts" {
          type     = map(list(string))
          default  = {}
          nullable = false
        }

        resource "google_project" "main" {
          name       = title(replace(var.name, "-", " "))
          project_id = var.name
        }
        resource "google_project_service" "on" {
          for_each = var.services
          project  = google_project.main.project_id
          service  = "${each.key}.googleapis.com"
        }
        data "google_project" "ready" {
          project_id = var.name
          depends_on = [google_project_service.on]
        }
        resource "google_service_account" "robot" {
          for_each   = var.accounts
          project    = google_project.main.project_id
          account_id = each.key
        }
        resource "google_project_iam_binding" "role" {
          for_each = transpose(var.accounts)
          project  = google_project.main.project_id
          role     = "roles/${each.key}"
          members  = [for account in each.value : google_service_account.robot[account].member]
        }

        output "members" {
          value = { for binding in google_project_iam_binding.role : "${var.name} ${binding.role}" => length(binding.members) }
        }
        output "run_agent" {
          value = contains(var.services, "run") ? format("service-%s@run.example.com", data.google_project.ready.number) : ""
        }
    expect:
      outputs:
        agents: {value: ["service-4711@run.example.com"], type: list(string)}
        members:
          value: {acme-shop roles/run.admin: 1, acme-shop roles/viewer: 2}
          type: object({"acme-shop roles/run.admin" = number, "acme-shop roles/viewer" = number})
      changes:
        module.project["lab"].data.google_project.ready: read
        module.project["lab"].google_project.main: create
        module.project["lab"].google_project_service.on["logging"]: create
        module.project["shop"].data.google_project.ready: read
        module.project["shop"].google_project.main: create
        module.project["shop"].google_project_iam_binding.role["run.admin"]: create
        module.project["shop"].google_project_iam_binding.role["viewer"]: create
        module.project["shop"].google_project_service.on["logging"]: create
        module.project["shop"].google_project_service.on["run"]: create
        module.project["shop"].google_service_account.robot["audit"]: create
        module.project["shop"].google_service_account.robot["deploy"]: create
      unknown: [agents, members]
      warnings: []
      resources:
        module.project["lab"].data.google_project.ready:
          actions: [read]
          reason: read_because_dependency_pending
          after: {project_id: acme-lab}
          unknown: [[auto_create_network], [billing_account], [deletion_policy], [effective_labels], [folder_id], [id], [labels], [name], [number], [org_id], [tags], [terraform_labels]]
        module.project["lab"].google_project.main:
          actions: [create]
          after: {name: Acme Lab, project_id: acme-lab}
          unknown: [[deletion_policy], [effective_labels], [id], [number], [terraform_labels]]
        module.project["lab"].google_project_service.on["logging"]:
          actions: [create]
          after: {project: acme-lab, service: logging.googleapis.com}
          unknown: [[deletion_policy], [id]]
        module.project["shop"].data.google_project.ready:
          actions: [read]
          reason: read_because_dependency_pending
          after: {project_id: acme-shop}
          unknown: [[auto_create_network], [billing_account], [deletion_policy], [effective_labels], [folder_id], [id], [labels], [name], [number], [org_id], [tags], [terraform_labels]]
        module.project["shop"].google_project.main:
          actions: [create]
          after: {name: Acme Shop, project_id: acme-shop}
          unknown: [[deletion_policy], [effective_labels], [id], [number], [terraform_labels]]
        module.project["shop"].google_project_iam_binding.role["run.admin"]:
          actions: [create]
          after: {condition: [], members: [null], project: acme-shop, role: roles/run.admin}
          unknown: [[etag], [id], [members, 0]]
        module.project["shop"].google_project_iam_binding.role["viewer"]:
          actions: [create]
          after: {condition: [], members: [null, null], project: acme-shop, role: roles/viewer}
          unknown: [[etag], [id], [members, 0], [members, 1]]
        module.project["shop"].google_project_service.on["logging"]:
          actions: [create]
          after: {project: acme-shop, service: logging.googleapis.com}
          unknown: [[deletion_policy], [id]]
        module.project["shop"].google_project_service.on["run"]:
          actions: [create]
          after: {project: acme-shop, service: run.googleapis.com}
          unknown: [[deletion_policy], [id]]
        module.project["shop"].google_service_account.robot["audit"]:
          actions: [create]
          after: {account_id: audit, project: acme-shop}
          unknown: [[deletion_policy], [email], [id], [member], [name], [unique_id]]
        module.project["shop"].google_service_account.robot["deploy"]:
          actions: [create]
          after: {account_id: deploy, project: acme-shop}
          unknown: [[deletion_policy], [email], [id], [member], [name], [unique_id]]
      planned_outputs: {members: {unknown: [[acme-shop roles/viewer]]}}
      state:
        module.project["lab"].data.google_project.ready:
          auto_create_network: false
          billing_account: data.google_project.billing_account-e9b595d1
          deletion_policy: data.google_project.deletion_policy-e9b595d1
          effective_labels: {key: data.google_project.effective_labels-e9b595d1}
          folder_id: data.google_project.folder_id-e9b595d1
          id: data.google_project.id-e9b595d1
          labels: {key: data.google_project.labels-e9b595d1}
          name: data.google_project.name-e9b595d1
          number: "4711"
          org_id: data.google_project.org_id-e9b595d1
          tags: {key: data.google_project.tags-e9b595d1}
          terraform_labels: {key: data.google_project.terraform_labels-e9b595d1}
        module.project["lab"].google_project.main:
          deletion_policy: google_project.deletion_policy-ffd8c685
          effective_labels: {key: google_project.effective_labels-ffd8c685}
          id: google_project.id-ffd8c685
          number: google_project.number-ffd8c685
          terraform_labels: {key: google_project.terraform_labels-ffd8c685}
        module.project["lab"].google_project_service.on["logging"]:
          deletion_policy: google_project_service.deletion_policy-abcd8f0c
          id: google_project_service.id-abcd8f0c
        module.project["shop"].data.google_project.ready:
          auto_create_network: false
          billing_account: data.google_project.billing_account-35fb7913
          deletion_policy: data.google_project.deletion_policy-35fb7913
          effective_labels: {key: data.google_project.effective_labels-35fb7913}
          folder_id: data.google_project.folder_id-35fb7913
          id: data.google_project.id-35fb7913
          labels: {key: data.google_project.labels-35fb7913}
          name: data.google_project.name-35fb7913
          number: "4711"
          org_id: data.google_project.org_id-35fb7913
          tags: {key: data.google_project.tags-35fb7913}
          terraform_labels: {key: data.google_project.terraform_labels-35fb7913}
        module.project["shop"].google_project.main:
          deletion_policy: google_project.deletion_policy-79250ebd
          effective_labels: {key: google_project.effective_labels-79250ebd}
          id: google_project.id-79250ebd
          number: google_project.number-79250ebd
          terraform_labels: {key: google_project.terraform_labels-79250ebd}
        module.project["shop"].google_project_iam_binding.role["run.admin"]:
          etag: google_project_iam_binding.etag-c8a5733b
          id: google_project_iam_binding.id-c8a5733b
          members: [google_service_account.member-515e8967]
        module.project["shop"].google_project_iam_binding.role["viewer"]:
          etag: google_project_iam_binding.etag-80e91d4c
          id: google_project_iam_binding.id-80e91d4c
          members: [google_service_account.member-515e8967, google_service_account.member-9d231eac]
        module.project["shop"].google_project_service.on["logging"]:
          deletion_policy: google_project_service.deletion_policy-751c5ff9
          id: google_project_service.id-751c5ff9
        module.project["shop"].google_project_service.on["run"]:
          deletion_policy: google_project_service.deletion_policy-511c2ce6
          id: google_project_service.id-511c2ce6
        module.project["shop"].google_service_account.robot["audit"]:
          deletion_policy: google_service_account.deletion_policy-9d231eac
          email: google_service_account.email-9d231eac
          id: google_service_account.id-9d231eac
          member: google_service_account.member-9d231eac
          name: google_service_account.name-9d231eac
          unique_id: google_service_account.unique_id-9d231eac
        module.project["shop"].google_service_account.robot["deploy"]:
          deletion_policy: google_service_account.deletion_policy-515e8967
          email: google_service_account.email-515e8967
          id: google_service_account.id-515e8967
          member: google_service_account.member-515e8967
          name: google_service_account.name-515e8967
          unique_id: google_service_account.unique_id-515e8967

  - name: a-database-with-a-replica-and-users-whose-passwords-are-secret
    config: |
      provider "google" { region = "europe-west4" }
      provider "google" {
        alias  = "far"
        region = "us-east1"
      }
      variable "flags" { default = { max_connections = 200, log_checkpoints = "on" } }
      variable "backups" {
        type    = object({ at = optional(string, "03:00"), keep = optional(number) })
        default = { keep = 14 }
      }
      variable "replica" { default = true }
      variable "passwords" {
        type      = map(string)
        default   = { app = "one", report = "two" }
        sensitive = true
      }

      resource "google_sql_database_instance" "main" {
        name             = "books"
        database_version = "POSTGRES_16"
        settings {
          tier = "db-custom-2-${2 * 3840}"
          dynamic "database_flags" {
            for_each = var.flags
            content {
              name  = database_flags.key
              value = database_flags.value
            }
          }
          dynamic "backup_configuration" {
            for_each = var.backups[*]
            iterator = backups
            content {
              enabled    = true
              start_time = backups.value.at
              dynamic "backup_retention_settings" {
                for_each = backups.value.keep[*]
                content { retained_backups = backup_retention_settings.value }
              }
            }
          }
        }
        lifecycle { ignore_changes = [settings[0].disk_size] }
      }
      resource "google_sql_database_instance" "replica" {
        provider             = google.far
        count                = var.replica ? 1 : 0
        name                 = "${google_sql_database_instance.main.name}-far"
        master_instance_name = google_sql_database_instance.main.name
        database_version     = google_sql_database_instance.main.database_version
        settings { tier = google_sql_database_instance.main.settings[0].tier }
      }
      resource "google_sql_user" "login" {
        for_each = nonsensitive(toset(keys(var.passwords)))
        instance = google_sql_database_instance.main.name
        name     = each.key
        password = var.passwords[each.key]
      }

      output "read_from" {
        value = coalesce(one(google_sql_database_instance.replica[*].connection_name), google_sql_database_instance.main.connection_name)
      }
      output "urls" {
        value     = [for user in google_sql_user.login : "postgres://${user.name}:${urlencode(user.password)}@${user.instance}"]
        sensitive = true
      }
    steps:
      - apply: true
        expect:
          outputs:
            read_from: {value: google_sql_database_instance.connection_name-679007b1, sensitive: false}
            urls:
              value: ["postgres://app:one@books", "postgres://report:two@books"]
              type: tuple([string, string])
              sensitive: true
          changes:
            google_sql_database_instance.main: create
            google_sql_database_instance.replica[0]: create
            google_sql_user.login["app"]: create
            google_sql_user.login["report"]: create
          unknown: [read_from]
          warnings: []
          resources:
            google_sql_database_instance.main:
              actions: [create]
              after:
                clone: []
                database_version: POSTGRES_16
                name: books
                point_in_time_restore_context: []
                replica_configuration: []
                replication_cluster: []
                restore_backup_context: []
                settings:
                  - active_directory_config: []
                    advanced_machine_features: []
                    backup_configuration:
                      - backup_retention_settings: [{retained_backups: 14}]
                        enabled: true
                        start_time: "03:00"
                    connection_pool_config: []
                    data_cache_config: []
                    database_flags:
                      - {name: log_checkpoints, value: "on"}
                      - {name: max_connections, value: "200"}
                    deny_maintenance_period: []
                    entraid_config: []
                    final_backup_config: []
                    insights_config: []
                    ip_configuration: []
                    location_preference: []
                    maintenance_window: []
                    password_validation_policy: []
                    read_pool_auto_scale_config: []
                    sql_server_audit_config: []
                    tier: db-custom-2-7680
              unknown: [[available_maintenance_versions], [connection_name], [deletion_policy], [dns_name], [dns_names], [encryption_key_name], [first_ip_address], [id], [instance_type], [ip_address], [maintenance_version], [master_instance_name], [node_count], [private_ip_address], [project], [psc_service_attachment_link], [public_ip_address], [region], [replica_names], [self_link], [server_ca_cert], [service_account_email_address], [settings, 0, backup_configuration, 0, backup_tier], [settings, 0, backup_configuration, 0, transaction_log_retention_days], [settings, 0, connector_enforcement], [settings, 0, data_api_access], [settings, 0, disk_size], [settings, 0, disk_type], [settings, 0, edition], [settings, 0, effective_availability_type], [settings, 0, user_labels], [settings, 0, version]]
              sensitive: [[root_password], [server_ca_cert]]
            google_sql_database_instance.replica[0]:
              actions: [create]
              after:
                clone: []
                database_version: POSTGRES_16
                master_instance_name: books
                name: books-far
                point_in_time_restore_context: []
                replica_configuration: []
                replication_cluster: []
                restore_backup_context: []
                settings:
                  - active_directory_config: []
                    advanced_machine_features: []
                    backup_configuration: []
                    connection_pool_config: []
                    data_cache_config: []
                    database_flags: []
                    deny_maintenance_period: []
                    entraid_config: []
                    final_backup_config: []
                    insights_config: []
                    ip_configuration: []
                    location_preference: []
                    maintenance_window: []
                    password_validation_policy: []
                    read_pool_auto_scale_config: []
                    sql_server_audit_config: []
                    tier: db-custom-2-7680
              unknown: [[available_maintenance_versions], [connection_name], [deletion_policy], [dns_name], [dns_names], [encryption_key_name], [first_ip_address], [id], [instance_type], [ip_address], [maintenance_version], [node_count], [private_ip_address], [project], [psc_service_attachment_link], [public_ip_address], [region], [replica_names], [self_link], [server_ca_cert], [service_account_email_address], [settings, 0, connector_enforcement], [settings, 0, data_api_access], [settings, 0, disk_size], [settings, 0, disk_type], [settings, 0, edition], [settings, 0, effective_availability_type], [settings, 0, user_labels], [settings, 0, version]]
              sensitive: [[root_password], [server_ca_cert]]
            google_sql_user.login["app"]:
              actions: [create]
              after: {instance: books, name: app, password: one, password_policy: []}
              unknown: [[deletion_policy], [host], [iam_email], [id], [project], [sql_server_user_details]]
              sensitive: [[password]]
            google_sql_user.login["report"]:
              actions: [create]
              after: {instance: books, name: report, password: two, password_policy: []}
              unknown: [[deletion_policy], [host], [iam_email], [id], [project], [sql_server_user_details]]
              sensitive: [[password]]
          state:
            google_sql_database_instance.main:
              available_maintenance_versions: [google_sql_database_instance.available_maintenance_versions-cf7b704b]
              connection_name: google_sql_database_instance.connection_name-cf7b704b
              deletion_policy: google_sql_database_instance.deletion_policy-cf7b704b
              dns_name: google_sql_database_instance.dns_name-cf7b704b
              dns_names:
                - connection_type: google_sql_database_instance.dns_names.connection_type-cf7b704b
                  dns_scope: google_sql_database_instance.dns_names.dns_scope-cf7b704b
                  name: google_sql_database_instance.dns_names.name-cf7b704b
              encryption_key_name: google_sql_database_instance.encryption_key_name-cf7b704b
              first_ip_address: google_sql_database_instance.first_ip_address-cf7b704b
              id: google_sql_database_instance.id-cf7b704b
              instance_type: google_sql_database_instance.instance_type-cf7b704b
              ip_address:
                - ip_address: google_sql_database_instance.ip_address.ip_address-cf7b704b
                  time_to_retire: google_sql_database_instance.ip_address.time_to_retire-cf7b704b
                  type: google_sql_database_instance.ip_address.type-cf7b704b
              maintenance_version: google_sql_database_instance.maintenance_version-cf7b704b
              master_instance_name: google_sql_database_instance.master_instance_name-cf7b704b
              node_count: 0
              private_ip_address: google_sql_database_instance.private_ip_address-cf7b704b
              project: google_sql_database_instance.project-cf7b704b
              psc_service_attachment_link: google_sql_database_instance.psc_service_attachment_link-cf7b704b
              public_ip_address: google_sql_database_instance.public_ip_address-cf7b704b
              region: google_sql_database_instance.region-cf7b704b
              replica_names: [google_sql_database_instance.replica_names-cf7b704b]
              self_link: google_sql_database_instance.self_link-cf7b704b
              server_ca_cert:
                - cert: google_sql_database_instance.server_ca_cert.cert-cf7b704b
                  common_name: google_sql_database_instance.server_ca_cert.common_name-cf7b704b
                  create_time: google_sql_database_instance.server_ca_cert.create_time-cf7b704b
                  expiration_time: google_sql_database_instance.server_ca_cert.expiration_time-cf7b704b
                  sha1_fingerprint: google_sql_database_instance.server_ca_cert.sha1_fingerprint-cf7b704b
              service_account_email_address: google_sql_database_instance.service_account_email_address-cf7b704b
              settings:
                - active_directory_config: []
                  advanced_machine_features: []
                  backup_configuration:
                    - backup_retention_settings: [{retained_backups: 14}]
                      backup_tier: google_sql_database_instance.settings.backup_configuration.backup_tier-cf7b704b
                      enabled: true
                      start_time: "03:00"
                      transaction_log_retention_days: 0
                  connection_pool_config: []
                  connector_enforcement: google_sql_database_instance.settings.connector_enforcement-cf7b704b
                  data_api_access: google_sql_database_instance.settings.data_api_access-cf7b704b
                  data_cache_config: []
                  database_flags:
                    - {name: log_checkpoints, value: "on"}
                    - {name: max_connections, value: "200"}
                  deny_maintenance_period: []
                  disk_size: 0
                  disk_type: google_sql_database_instance.settings.disk_type-cf7b704b
                  edition: google_sql_database_instance.settings.edition-cf7b704b
                  effective_availability_type: google_sql_database_instance.settings.effective_availability_type-cf7b704b
                  entraid_config: []
                  final_backup_config: []
                  insights_config: []
                  ip_configuration: []
                  location_preference: []
                  maintenance_window: []
                  password_validation_policy: []
                  read_pool_auto_scale_config: []
                  sql_server_audit_config: []
                  tier: db-custom-2-7680
                  user_labels: {key: google_sql_database_instance.settings.user_labels-cf7b704b}
                  version: 0
            google_sql_database_instance.replica[0]:
              available_maintenance_versions: [google_sql_database_instance.available_maintenance_versions-679007b1]
              connection_name: google_sql_database_instance.connection_name-679007b1
              deletion_policy: google_sql_database_instance.deletion_policy-679007b1
              dns_name: google_sql_database_instance.dns_name-679007b1
              dns_names:
                - connection_type: google_sql_database_instance.dns_names.connection_type-679007b1
                  dns_scope: google_sql_database_instance.dns_names.dns_scope-679007b1
                  name: google_sql_database_instance.dns_names.name-679007b1
              encryption_key_name: google_sql_database_instance.encryption_key_name-679007b1
              first_ip_address: google_sql_database_instance.first_ip_address-679007b1
              id: google_sql_database_instance.id-679007b1
              instance_type: google_sql_database_instance.instance_type-679007b1
              ip_address:
                - ip_address: google_sql_database_instance.ip_address.ip_address-679007b1
                  time_to_retire: google_sql_database_instance.ip_address.time_to_retire-679007b1
                  type: google_sql_database_instance.ip_address.type-679007b1
              maintenance_version: google_sql_database_instance.maintenance_version-679007b1
              node_count: 0
              private_ip_address: google_sql_database_instance.private_ip_address-679007b1
              project: google_sql_database_instance.project-679007b1
              psc_service_attachment_link: google_sql_database_instance.psc_service_attachment_link-679007b1
              public_ip_address: google_sql_database_instance.public_ip_address-679007b1
              region: google_sql_database_instance.region-679007b1
              replica_names: [google_sql_database_instance.replica_names-679007b1]
              self_link: google_sql_database_instance.self_link-679007b1
              server_ca_cert:
                - cert: google_sql_database_instance.server_ca_cert.cert-679007b1
                  common_name: google_sql_database_instance.server_ca_cert.common_name-679007b1
                  create_time: google_sql_database_instance.server_ca_cert.create_time-679007b1
                  expiration_time: google_sql_database_instance.server_ca_cert.expiration_time-679007b1
                  sha1_fingerprint: google_sql_database_instance.server_ca_cert.sha1_fingerprint-679007b1
              service_account_email_address: google_sql_database_instance.service_account_email_address-679007b1
              settings:
                - active_directory_config: []
                  advanced_machine_features: []
                  backup_configuration: []
                  connection_pool_config: []
                  connector_enforcement: google_sql_database_instance.settings.connector_enforcement-679007b1
                  data_api_access: google_sql_database_instance.settings.data_api_access-679007b1
                  data_cache_config: []
                  database_flags: []
                  deny_maintenance_period: []
                  disk_size: 0
                  disk_type: google_sql_database_instance.settings.disk_type-679007b1
                  edition: google_sql_database_instance.settings.edition-679007b1
                  effective_availability_type: google_sql_database_instance.settings.effective_availability_type-679007b1
                  entraid_config: []
                  final_backup_config: []
                  insights_config: []
                  ip_configuration: []
                  location_preference: []
                  maintenance_window: []
                  password_validation_policy: []
                  read_pool_auto_scale_config: []
                  sql_server_audit_config: []
                  tier: db-custom-2-7680
                  user_labels: {key: google_sql_database_instance.settings.user_labels-679007b1}
                  version: 0
            google_sql_user.login["app"]:
              deletion_policy: google_sql_user.deletion_policy-20060157
              host: google_sql_user.host-20060157
              iam_email: google_sql_user.iam_email-20060157
              id: google_sql_user.id-20060157
              project: google_sql_user.project-20060157
              sql_server_user_details:
                - disabled: false
                  server_roles: [google_sql_user.sql_server_user_details.server_roles-20060157]
            google_sql_user.login["report"]:
              deletion_policy: google_sql_user.deletion_policy-404b5af4
              host: google_sql_user.host-404b5af4
              iam_email: google_sql_user.iam_email-404b5af4
              id: google_sql_user.id-404b5af4
              project: google_sql_user.project-404b5af4
              sql_server_user_details:
                - disabled: false
                  server_roles: [google_sql_user.sql_server_user_details.server_roles-404b5af4]
      - vars: {replica: false, backups: {}, passwords: {app: "new/one"}}
        expect:
          outputs:
            read_from: {value: google_sql_database_instance.connection_name-cf7b704b, sensitive: false}
            urls: {value: ["postgres://app:new%2Fone@books"], type: "tuple([string])", sensitive: true}
          changes:
            google_sql_database_instance.main: update
            google_sql_database_instance.replica[0]: delete
            google_sql_user.login["app"]: update
            google_sql_user.login["report"]: delete
          unknown: []
          warnings: []
          resources:
            google_sql_database_instance.main:
              actions: [update]
              after:
                available_maintenance_versions: [google_sql_database_instance.available_maintenance_versions-cf7b704b]
                clone: []
                connection_name: google_sql_database_instance.connection_name-cf7b704b
                database_version: POSTGRES_16
                deletion_policy: google_sql_database_instance.deletion_policy-cf7b704b
                dns_name: google_sql_database_instance.dns_name-cf7b704b
                dns_names:
                  - connection_type: google_sql_database_instance.dns_names.connection_type-cf7b704b
                    dns_scope: google_sql_database_instance.dns_names.dns_scope-cf7b704b
                    name: google_sql_database_instance.dns_names.name-cf7b704b
                encryption_key_name: google_sql_database_instance.encryption_key_name-cf7b704b
                first_ip_address: google_sql_database_instance.first_ip_address-cf7b704b
                id: google_sql_database_instance.id-cf7b704b
                instance_type: google_sql_database_instance.instance_type-cf7b704b
                ip_address:
                  - ip_address: google_sql_database_instance.ip_address.ip_address-cf7b704b
                    time_to_retire: google_sql_database_instance.ip_address.time_to_retire-cf7b704b
                    type: google_sql_database_instance.ip_address.type-cf7b704b
                maintenance_version: google_sql_database_instance.maintenance_version-cf7b704b
                master_instance_name: google_sql_database_instance.master_instance_name-cf7b704b
                name: books
                node_count: 0
                point_in_time_restore_context: []
                private_ip_address: google_sql_database_instance.private_ip_address-cf7b704b
                project: google_sql_database_instance.project-cf7b704b
                psc_service_attachment_link: google_sql_database_instance.psc_service_attachment_link-cf7b704b
                public_ip_address: google_sql_database_instance.public_ip_address-cf7b704b
                region: google_sql_database_instance.region-cf7b704b
                replica_configuration: []
                replica_names: [google_sql_database_instance.replica_names-cf7b704b]
                replication_cluster: []
                restore_backup_context: []
                self_link: google_sql_database_instance.self_link-cf7b704b
                server_ca_cert:
                  - cert: google_sql_database_instance.server_ca_cert.cert-cf7b704b
                    common_name: google_sql_database_instance.server_ca_cert.common_name-cf7b704b
                    create_time: google_sql_database_instance.server_ca_cert.create_time-cf7b704b
                    expiration_time: google_sql_database_instance.server_ca_cert.expiration_time-cf7b704b
                    sha1_fingerprint: google_sql_database_instance.server_ca_cert.sha1_fingerprint-cf7b704b
                service_account_email_address: google_sql_database_instance.service_account_email_address-cf7b704b
                settings:
                  - active_directory_config: []
                    advanced_machine_features: []
                    backup_configuration:
                      - backup_retention_settings: []
                        backup_tier: google_sql_database_instance.settings.backup_configuration.backup_tier-cf7b704b
                        enabled: true
                        start_time: "03:00"
                        transaction_log_retention_days: 0
                    connection_pool_config: []
                    connector_enforcement: google_sql_database_instance.settings.connector_enforcement-cf7b704b
                    data_api_access: google_sql_database_instance.settings.data_api_access-cf7b704b
                    data_cache_config: []
                    database_flags:
                      - {name: log_checkpoints, value: "on"}
                      - {name: max_connections, value: "200"}
                    deny_maintenance_period: []
                    disk_size: 0
                    disk_type: google_sql_database_instance.settings.disk_type-cf7b704b
                    edition: google_sql_database_instance.settings.edition-cf7b704b
                    effective_availability_type: google_sql_database_instance.settings.effective_availability_type-cf7b704b
                    entraid_config: []
                    final_backup_config: []
                    insights_config: []
                    ip_configuration: []
                    location_preference: []
                    maintenance_window: []
                    password_validation_policy: []
                    read_pool_auto_scale_config: []
                    sql_server_audit_config: []
                    tier: db-custom-2-7680
                    user_labels: {key: google_sql_database_instance.settings.user_labels-cf7b704b}
                    version: 0
              unknown: []
              sensitive: [[root_password], [server_ca_cert]]
            google_sql_database_instance.replica[0]: {actions: [delete], reason: delete_because_count_index}
            google_sql_user.login["app"]:
              actions: [update]
              after:
                deletion_policy: google_sql_user.deletion_policy-20060157
                host: google_sql_user.host-20060157
                iam_email: google_sql_user.iam_email-20060157
                id: google_sql_user.id-20060157
                instance: books
                name: app
                password: new/one
                password_policy: []
                project: google_sql_user.project-20060157
                sql_server_user_details:
                  - disabled: false
                    server_roles: [google_sql_user.sql_server_user_details.server_roles-20060157]
              unknown: []
              sensitive: [[password]]
            google_sql_user.login["report"]: {actions: [delete], reason: delete_because_each_key}

  - name: a-service-with-sidecars-is-fed-by-subscriptions
    config: |
      variable "containers" {
        type = list(object({
          image   = string
          port    = optional(number)
          env     = optional(map(string), {})
          secrets = optional(map(string), {})
        }))
        default = [
          { image = "apps/mailer:4", port = 8080, env = { RETRIES = 3 }, secrets = { SMTP_KEY = "smtp" } },
          { image = "tools/metrics:1" },
        ]
      }
      variable "topics" { default = { signup = { attempts = 5 }, digest = {} } }
      locals {
        secrets = toset(flatten([for container in var.containers : values(container.secrets)]))
        retried = [for name, topic in var.topics : name if can(topic.attempts)]
      }

      resource "google_secret_manager_secret" "setting" {
        for_each  = local.secrets
        secret_id = each.key
        replication {
          auto {}
        }
      }
      resource "google_cloud_run_v2_service" "mailer" {
        name     = "mailer"
        location = "europe-west4"
        template {
          dynamic "containers" {
            for_each = var.containers
            content {
              name  = split(":", basename(containers.value.image))[0]
              image = containers.value.image
              dynamic "ports" {
                for_each = containers.value.port[*]
                content { container_port = ports.value }
              }
              dynamic "env" {
                for_each = merge(containers.value.env, { for name in keys(containers.value.secrets) : name => null })
                content {
                  name  = env.key
                  value = env.value
                  dynamic "value_source" {
                    for_each = env.value == null ? [containers.value.secrets[env.key]] : []
                    content {
                      secret_key_ref { secret = google_secret_manager_secret.setting[value_source.value].id }
                    }
                  }
                }
              }
            }
          }
        }
      }
      resource "google_pubsub_topic" "event" {
        for_each = toset(concat(keys(var.topics), formatlist("%s-failed", local.retried)))
        name     = each.key
      }
      resource "google_pubsub_subscription" "push" {
        for_each = var.topics
        name     = "mailer-${each.key}"
        topic    = google_pubsub_topic.event[each.key].id
        push_config { push_endpoint = "${google_cloud_run_v2_service.mailer.uri}/${each.key}" }
        dynamic "dead_letter_policy" {
          for_each = contains(local.retried, each.key) ? [each.value] : []
          content {
            dead_letter_topic     = google_pubsub_topic.event["${each.key}-failed"].id
            max_delivery_attempts = dead_letter_policy.value.attempts
          }
        }
      }
      output "containers" { value = google_cloud_run_v2_service.mailer.template[0].containers[*].name }
    expect:
      outputs:
        containers: {value: [mailer, metrics], type: list(string)}
      changes:
        google_cloud_run_v2_service.mailer: create
        google_pubsub_subscription.push["digest"]: create
        google_pubsub_subscription.push["signup"]: create
        google_pubsub_topic.event["digest"]: create
        google_pubsub_topic.event["signup"]: create
        google_pubsub_topic.event["signup-failed"]: create
        google_secret_manager_secret.setting["smtp"]: create
      unknown: []
      warnings: []
      resources:
        google_cloud_run_v2_service.mailer:
          actions: [create]
          after:
            binary_authorization: []
            build_config: []
            location: europe-west4
            multi_region_settings: []
            name: mailer
            scaling: []
            template:
              - containers:
                  - env:
                      - {name: RETRIES, value: "3", value_source: []}
                      - {name: SMTP_KEY, value_source: [{secret_key_ref: [{}]}]}
                    image: "apps/mailer:4"
                    liveness_probe: []
                    name: mailer
                    ports: [{container_port: 8080}]
                    readiness_probe: []
                    resources: []
                    startup_probe: []
                    volume_mounts: []
                  - env: []
                    image: "tools/metrics:1"
                    liveness_probe: []
                    name: metrics
                    ports: []
                    readiness_probe: []
                    resources: []
                    startup_probe: []
                    volume_mounts: []
                node_selector: []
                scaling: []
                volumes: []
                vpc_access: []
            traffic: []
          unknown: [[conditions], [create_time], [creator], [delete_time], [deletion_policy], [effective_annotations], [effective_labels], [etag], [expire_time], [generation], [id], [ingress], [last_modifier], [latest_created_revision], [latest_ready_revision], [launch_stage], [observed_generation], [project], [reconciling], [template, 0, containers, 0, build_info], [template, 0, containers, 0, env, 1, value_source, 0, secret_key_ref, 0, secret], [template, 0, containers, 0, ports, 0, name], [template, 0, containers, 1, build_info], [template, 0, max_instance_request_concurrency], [template, 0, service_account], [template, 0, timeout], [terminal_condition], [terraform_labels], [traffic_statuses], [uid], [update_time], [uri], [urls]]
        google_pubsub_subscription.push["digest"]:
          actions: [create]
          after:
            bigquery_config: []
            cloud_storage_config: []
            dead_letter_policy: []
            expiration_policy: []
            message_transforms: []
            name: mailer-digest
            push_config: [{no_wrapper: [], oidc_token: []}]
            retry_policy: []
          unknown: [[ack_deadline_seconds], [deletion_policy], [effective_labels], [id], [project], [push_config, 0, push_endpoint], [terraform_labels], [topic]]
        google_pubsub_subscription.push["signup"]:
          actions: [create]
          after:
            bigquery_config: []
            cloud_storage_config: []
            dead_letter_policy: [{max_delivery_attempts: 5}]
            expiration_policy: []
            message_transforms: []
            name: mailer-signup
            push_config: [{no_wrapper: [], oidc_token: []}]
            retry_policy: []
          unknown: [[ack_deadline_seconds], [dead_letter_policy, 0, dead_letter_topic], [deletion_policy], [effective_labels], [id], [project], [push_config, 0, push_endpoint], [terraform_labels], [topic]]
        google_pubsub_topic.event["digest"]:
          actions: [create]
          after:
            ingestion_data_source_settings: []
            message_storage_policy: []
            message_transforms: []
            name: digest
            schema_settings: []
          unknown: [[deletion_policy], [effective_labels], [id], [project], [terraform_labels]]
        google_pubsub_topic.event["signup"]:
          actions: [create]
          after:
            ingestion_data_source_settings: []
            message_storage_policy: []
            message_transforms: []
            name: signup
            schema_settings: []
          unknown: [[deletion_policy], [effective_labels], [id], [project], [terraform_labels]]
        google_pubsub_topic.event["signup-failed"]:
          actions: [create]
          after:
            ingestion_data_source_settings: []
            message_storage_policy: []
            message_transforms: []
            name: signup-failed
            schema_settings: []
          unknown: [[deletion_policy], [effective_labels], [id], [project], [terraform_labels]]
        google_secret_manager_secret.setting["smtp"]:
          actions: [create]
          after:
            replication: [{auto: [{customer_managed_encryption: []}], user_managed: []}]
            rotation: []
            secret_id: smtp
            topics: []
          unknown: [[create_time], [deletion_policy], [effective_annotations], [effective_labels], [expire_time], [id], [name], [project], [terraform_labels]]
      state:
        google_cloud_run_v2_service.mailer:
          conditions:
            - execution_reason: google_cloud_run_v2_service.conditions.execution_reason-a6ee5181
              last_transition_time: google_cloud_run_v2_service.conditions.last_transition_time-a6ee5181
              message: google_cloud_run_v2_service.conditions.message-a6ee5181
              reason: google_cloud_run_v2_service.conditions.reason-a6ee5181
              revision_reason: google_cloud_run_v2_service.conditions.revision_reason-a6ee5181
              severity: google_cloud_run_v2_service.conditions.severity-a6ee5181
              state: google_cloud_run_v2_service.conditions.state-a6ee5181
              type: google_cloud_run_v2_service.conditions.type-a6ee5181
          create_time: google_cloud_run_v2_service.create_time-a6ee5181
          creator: google_cloud_run_v2_service.creator-a6ee5181
          delete_time: google_cloud_run_v2_service.delete_time-a6ee5181
          deletion_policy: google_cloud_run_v2_service.deletion_policy-a6ee5181
          effective_annotations: {key: google_cloud_run_v2_service.effective_annotations-a6ee5181}
          effective_labels: {key: google_cloud_run_v2_service.effective_labels-a6ee5181}
          etag: google_cloud_run_v2_service.etag-a6ee5181
          expire_time: google_cloud_run_v2_service.expire_time-a6ee5181
          generation: google_cloud_run_v2_service.generation-a6ee5181
          id: google_cloud_run_v2_service.id-a6ee5181
          ingress: google_cloud_run_v2_service.ingress-a6ee5181
          last_modifier: google_cloud_run_v2_service.last_modifier-a6ee5181
          latest_created_revision: google_cloud_run_v2_service.latest_created_revision-a6ee5181
          latest_ready_revision: google_cloud_run_v2_service.latest_ready_revision-a6ee5181
          launch_stage: google_cloud_run_v2_service.launch_stage-a6ee5181
          observed_generation: google_cloud_run_v2_service.observed_generation-a6ee5181
          project: google_cloud_run_v2_service.project-a6ee5181
          reconciling: false
          template:
            - containers:
                - build_info:
                    - function_target: google_cloud_run_v2_service.template.containers.build_info.function_target-a6ee5181
                      source_location: google_cloud_run_v2_service.template.containers.build_info.source_location-a6ee5181
                  env:
                    - {name: RETRIES, value: "3", value_source: []}
                    - name: SMTP_KEY
                      value_source: [{secret_key_ref: [{secret: google_secret_manager_secret.id-37096955}]}]
                  image: "apps/mailer:4"
                  liveness_probe: []
                  name: mailer
                  ports:
                    - container_port: 8080
                      name: google_cloud_run_v2_service.template.containers.ports.name-a6ee5181
                  readiness_probe: []
                  resources: []
                  startup_probe: []
                  volume_mounts: []
                - build_info:
                    - function_target: google_cloud_run_v2_service.template.containers.build_info.function_target-a6ee5181
                      source_location: google_cloud_run_v2_service.template.containers.build_info.source_location-a6ee5181
                  env: []
                  image: "tools/metrics:1"
                  liveness_probe: []
                  name: metrics
                  ports: []
                  readiness_probe: []
                  resources: []
                  startup_probe: []
                  volume_mounts: []
              max_instance_request_concurrency: 0
              node_selector: []
              scaling: []
              service_account: google_cloud_run_v2_service.template.service_account-a6ee5181
              timeout: google_cloud_run_v2_service.template.timeout-a6ee5181
              volumes: []
              vpc_access: []
          terminal_condition:
            - execution_reason: google_cloud_run_v2_service.terminal_condition.execution_reason-a6ee5181
              last_transition_time: google_cloud_run_v2_service.terminal_condition.last_transition_time-a6ee5181
              message: google_cloud_run_v2_service.terminal_condition.message-a6ee5181
              reason: google_cloud_run_v2_service.terminal_condition.reason-a6ee5181
              revision_reason: google_cloud_run_v2_service.terminal_condition.revision_reason-a6ee5181
              severity: google_cloud_run_v2_service.terminal_condition.severity-a6ee5181
              state: google_cloud_run_v2_service.terminal_condition.state-a6ee5181
              type: google_cloud_run_v2_service.terminal_condition.type-a6ee5181
          terraform_labels: {key: google_cloud_run_v2_service.terraform_labels-a6ee5181}
          traffic_statuses:
            - percent: 0
              revision: google_cloud_run_v2_service.traffic_statuses.revision-a6ee5181
              tag: google_cloud_run_v2_service.traffic_statuses.tag-a6ee5181
              type: google_cloud_run_v2_service.traffic_statuses.type-a6ee5181
              uri: google_cloud_run_v2_service.traffic_statuses.uri-a6ee5181
          uid: google_cloud_run_v2_service.uid-a6ee5181
          update_time: google_cloud_run_v2_service.update_time-a6ee5181
          uri: google_cloud_run_v2_service.uri-a6ee5181
          urls: [google_cloud_run_v2_service.urls-a6ee5181]
        google_pubsub_subscription.push["digest"]:
          ack_deadline_seconds: 0
          deletion_policy: google_pubsub_subscription.deletion_policy-87ac806f
          effective_labels: {key: google_pubsub_subscription.effective_labels-87ac806f}
          id: google_pubsub_subscription.id-87ac806f
          project: google_pubsub_subscription.project-87ac806f
          push_config:
            - {no_wrapper: [], oidc_token: [], push_endpoint: google_cloud_run_v2_service.uri-a6ee5181/digest}
          terraform_labels: {key: google_pubsub_subscription.terraform_labels-87ac806f}
          topic: google_pubsub_topic.id-2032e5fb
        google_pubsub_subscription.push["signup"]:
          ack_deadline_seconds: 0
          dead_letter_policy: [{dead_letter_topic: google_pubsub_topic.id-df4251cb, max_delivery_attempts: 5}]
          deletion_policy: google_pubsub_subscription.deletion_policy-bf97e4e9
          effective_labels: {key: google_pubsub_subscription.effective_labels-bf97e4e9}
          id: google_pubsub_subscription.id-bf97e4e9
          project: google_pubsub_subscription.project-bf97e4e9
          push_config:
            - {no_wrapper: [], oidc_token: [], push_endpoint: google_cloud_run_v2_service.uri-a6ee5181/signup}
          terraform_labels: {key: google_pubsub_subscription.terraform_labels-bf97e4e9}
          topic: google_pubsub_topic.id-ef40c3ce
        google_pubsub_topic.event["digest"]:
          deletion_policy: google_pubsub_topic.deletion_policy-2032e5fb
          effective_labels: {key: google_pubsub_topic.effective_labels-2032e5fb}
          id: google_pubsub_topic.id-2032e5fb
          project: google_pubsub_topic.project-2032e5fb
          terraform_labels: {key: google_pubsub_topic.terraform_labels-2032e5fb}
        google_pubsub_topic.event["signup"]:
          deletion_policy: google_pubsub_topic.deletion_policy-ef40c3ce
          effective_labels: {key: google_pubsub_topic.effective_labels-ef40c3ce}
          id: google_pubsub_topic.id-ef40c3ce
          project: google_pubsub_topic.project-ef40c3ce
          terraform_labels: {key: google_pubsub_topic.terraform_labels-ef40c3ce}
        google_pubsub_topic.event["signup-failed"]:
          deletion_policy: google_pubsub_topic.deletion_policy-df4251cb
          effective_labels: {key: google_pubsub_topic.effective_labels-df4251cb}
          id: google_pubsub_topic.id-df4251cb
          project: google_pubsub_topic.project-df4251cb
          terraform_labels: {key: google_pubsub_topic.terraform_labels-df4251cb}
        google_secret_manager_secret.setting["smtp"]:
          create_time: google_secret_manager_secret.create_time-37096955
          deletion_policy: google_secret_manager_secret.deletion_policy-37096955
          effective_annotations: {key: google_secret_manager_secret.effective_annotations-37096955}
          effective_labels: {key: google_secret_manager_secret.effective_labels-37096955}
          expire_time: google_secret_manager_secret.expire_time-37096955
          id: google_secret_manager_secret.id-37096955
          name: google_secret_manager_secret.name-37096955
          project: google_secret_manager_secret.project-37096955
          terraform_labels: {key: google_secret_manager_secret.terraform_labels-37096955}
