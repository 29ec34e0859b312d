# Model-written; not reviewed by a clinician.
name: Gilbert syndrome
synonyms: [Gilbert disease, Gilbert-Meulengracht syndrome]
icd10cm: E80.4
urgency: routine
department: gastroenterology
summary: >-
  A healthy adolescent or young man notices mild yellowing of the eyes during fasting, a minor illness, hard exercise,
  stress or after surgery, and has had similar brief episodes before. Urine and stool color and examination are
  otherwise normal. Unconjugated bilirubin is mildly raised, usually below 4 mg/dL, with normal liver enzymes, blood
  count and reticulocytes.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.8, young: 1, middle: 0.25, old: 0.05}
female_share: 0.3
course: [days, years]
findings:
  jaundice: 0.88
  intermittent_jaundice: 0.48
  raised_indirect_bilirubin: 0.92
  raised_bilirubin: 0.97
  fasting_trigger: 0.25
  fasting_symptoms: 0.2
  recent_viral_illness: 0.28
  emotional_stress: 0.25
  physical_strain: 0.18
  fatigue: 0.22
  family_similar_illness: 0.14
  raised_transaminases: 0.02
  raised_alp: 0.02
  low_haemoglobin: 0.02
  reticulocytosis: 0.01
  hepatomegaly: 0.01
  splenomegaly: 0.01
  dark_urine: 0.03
  marked_bilirubin: 0.01
  raised_direct_bilirubin: 0.03
settled_by: [Fractionated bilirubin with liver enzymes and blood count]
treatments: [observation]
