# Model-written; not reviewed by a clinician.
name: Anaemia of chronic disease
synonyms: [Anemia of chronic disease, Anemia of inflammation, Anemia of chronic inflammation, Anemia of chronic illness,
  Inflammatory anemia]
icd10cm: D63.8
urgency: routine
department: haematology
is_a: anaemia
summary: >-
  An adult with long-standing rheumatoid arthritis, another autoimmune disease, chronic infection or cancer has
  gradually increasing fatigue and pallor. There is a mild to moderate normocytic or slightly microcytic anemia with low
  reticulocytes. Serum iron and total iron-binding capacity are both low while ferritin is normal or high. The
  sedimentation rate and C-reactive protein are elevated.
per_100k: 250
age: {newborn: 0, infant: 0.01, child: 0.05, teen: 0.08, young: 0.3, middle: 0.7, old: 1}
female_share: 0.58
course: [months]
findings:
  low_haemoglobin: 0.98
  normocytic_anaemia: 0.68
  microcytosis: 0.3
  fatigue: 0.8
  pallor: 0.5
  exertional_dyspnoea: 0.25
  low_serum_iron: 0.88
  low_tibc: 0.78
  raised_ferritin: 0.7
  low_transferrin_saturation: 0.4
  low_reticulocytes: 0.45
  raised_esr: 0.75
  raised_crp: 0.7
  dx.rheumatoid_arthritis: 0.35
  connective_tissue_disease: 0.35
  cancer: 0.15
  joint_pain: 0.35
  low_ferritin: 0.01
  raised_tibc: 0.01
  severe_anaemia: 0.03
settled_by: [Iron studies with ferritin, C-reactive protein]
treatments: [medication, observation]
