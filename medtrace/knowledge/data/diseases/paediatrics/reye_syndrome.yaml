# Model-written; not reviewed by a clinician.
name: Reye syndrome
synonyms: [Reye's syndrome]
icd10cm: G93.7
urgency: emergency
department: paediatrics
summary: >-
  A child recovering from influenza or chickenpox who was given aspirin develops persistent vomiting, then confusion,
  agitation, lethargy, seizures and coma. The liver is enlarged but there is no jaundice. Transaminases, ammonia and
  prothrombin time are raised and glucose is low, with normal spinal fluid cells. Imaging shows cerebral edema and liver
  biopsy microvesicular fat.
per_100k: 0.05
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.5, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  vomiting: 0.92
  confusion: 0.88
  reduced_consciousness: 0.58
  seizure: 0.32
  fatigue: 0.55
  recent_viral_illness: 0.85
  aspirin: 0.75
  dx.chickenpox: 0.18
  hepatomegaly: 0.62
  raised_transaminases: 0.94
  hyperammonaemia: 0.78
  hypoglycaemia: 0.52
  prolonged_pt: 0.58
  microvesicular_steatosis: 0.42
  papilloedema: 0.15
  jaundice: 0.05
  csf_pleocytosis: 0.01
  neck_stiffness: 0.03
  coma: 0.35
  hyperventilation: 0.3
settled_by: ["Liver tests, ammonia and glucose", Liver biopsy]
treatments: [supportive]
