# Model-written; not reviewed by a clinician.
name: Waldenström macroglobulinaemia
synonyms: [Waldenström macroglobulinemia, Lymphoplasmacytic lymphoma, Primary macroglobulinemia, Waldenstrom disease]
icd10cm: C88.00
urgency: urgent
department: haematology
summary: >-
  An older man has fatigue, weight loss, headache, blurred vision, dizziness, nosebleeds and numb feet, sometimes with
  Raynaud phenomenon. Nodes, liver and spleen are enlarged, and retinal veins are dilated and segmented like sausages.
  There is anemia with rouleaux, high serum viscosity and a monoclonal IgM spike, with normal calcium and bones. The
  marrow shows lymphoplasmacytic infiltration.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.35, old: 1}
female_share: 0.36
course: [months]
findings:
  igm_paraprotein: 0.95
  raised_igm: 0.9
  hyperviscosity: 0.5
  lymphoplasmacytic_marrow: 0.9
  low_haemoglobin: 0.8
  fatigue: 0.78
  blurred_vision: 0.4
  headache: 0.38
  epistaxis: 0.32
  gum_bleeding: 0.18
  paraesthesia: 0.32
  dizziness: 0.25
  lymphadenopathy: 0.35
  splenomegaly: 0.35
  hepatomegaly: 0.25
  rouleaux: 0.55
  raised_esr: 0.82
  raised_total_protein: 0.7
  weight_loss: 0.32
  tortuous_retinal_veins: 0.3
  raynaud_phenomenon: 0.12
  lytic_bone_lesion: 0.02
  hypercalcaemia: 0.03
  cryoglobulins: 0.1
  raised_beta2_microglobulin: 0.55
  bence_jones_protein: 0.4
settled_by: [Serum electrophoresis with immunofixation, Bone marrow biopsy with MYD88 test]
treatments: [chemotherapy, immunotherapy]
