# See docs/hosting.md. Replace the image, the bundle's URL and docs.example.com, then: kubectl apply -f kubernetes.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: sap-docs-mcp
data:
  BUNDLE_URL: https://files.example.com/sap-docs.tar.gz
  PUBLIC_HOST: docs.example.com
  MCP_VARIANT: sap-docs
  # The proxies that add to X-Forwarded-For: here, the ingress controller alone.
  MCP_TRUST_PROXY: "1"
  MCP_DRAIN_DELAY_MS: "5000"
  LOG_FORMAT: json
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sap-docs-mcp
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app.kubernetes.io/name: sap-docs-mcp }
  template:
    metadata:
      labels: { app.kubernetes.io/name: sap-docs-mcp }
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "3122"
    spec:
      automountServiceAccountToken: false
      # A service named "mcp" would otherwise set MCP_PORT.
      enableServiceLinks: false
      # More than MCP_DRAIN_DELAY_MS and MCP_DRAIN_TIMEOUT_MS together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app.kubernetes.io/name: sap-docs-mcp }
      volumes:
        - name: data
          emptyDir: {}
      # With an image that has the index baked in, drop this container and the volume.
      initContainers:
        - name: pull
          image: &image sap-docs-mcp-server
          args: [pull, $(BUNDLE_URL)]
          envFrom:
            - configMapRef: { name: sap-docs-mcp }
          volumeMounts:
            - { name: data, mountPath: /data }
          resources: &resources
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 768Mi }
          securityContext: &confined
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
      containers:
        - name: server
          image: *image
          ports:
            - { name: http, containerPort: 3122 }
          envFrom:
            - configMapRef: { name: sap-docs-mcp }
            # For MCP_BEARER_TOKEN.
            - secretRef: { name: sap-docs-mcp, optional: true }
          env:
            - name: POD_IP
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            # Prometheus calls each pod by its address.
            - name: MCP_ALLOWED_HOSTS
              value: $(PUBLIC_HOST),sap-docs-mcp,$(POD_IP)
          volumeMounts:
            - { name: data, mountPath: /data, readOnly: true }
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 15
            timeoutSeconds: 5
          resources: *resources
          securityContext: *confined
---
apiVersion: v1
kind: Service
metadata:
  name: sap-docs-mcp
spec:
  selector: { app.kubernetes.io/name: sap-docs-mcp }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sap-docs-mcp
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: sap-docs-mcp }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: sap-docs-mcp
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 4m
spec:
  tls:
    - hosts: [docs.example.com]
      secretName: sap-docs-mcp-tls
  rules:
    - host: docs.example.com
      http:
        # Listed one by one, which keeps /metrics inside the cluster.
        paths:
          - path: /mcp
            pathType: Prefix
            backend: &backend
              service: { name: sap-docs-mcp, port: { name: http } }
          - { path: /, pathType: Exact, backend: *backend }
          - { path: /read, pathType: Exact, backend: *backend }
          - { path: /status, pathType: Exact, backend: *backend }
          - { path: /health, pathType: Exact, backend: *backend }
          - { path: /sse, pathType: Exact, backend: *backend }
