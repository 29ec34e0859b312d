# Model-written; not reviewed by a clinician.
name: Ornithine transcarbamylase deficiency
synonyms: [OTC deficiency, Ornithine carbamoyltransferase deficiency]
icd10cm: E72.4
urgency: emergency
department: genetics
summary: >-
  A term boy is well for a day or two, then feeds poorly, vomits, breathes fast and becomes lethargic, with seizures and
  coma; older children and carrier women become confused after protein loads or illness. Ammonia is very high with
  respiratory alkalosis, low urea nitrogen and normal glucose and anion gap. Urine orotic acid is high and citrulline
  low.
per_100k: 0.25
age: {newborn: 1, infant: 0.25, child: 0.1, teen: 0.03, young: 0.02, middle: 0, old: 0}
female_share: 0.25
course: [hours, days]
findings:
  hyperammonaemia: 0.99
  raised_orotic_acid: 0.88
  vomiting: 0.78
  reduced_consciousness: 0.82
  poor_feeding: 0.72
  tachypnoea: 0.55
  respiratory_alkalosis: 0.52
  seizure: 0.42
  irritability: 0.4
  hypotonia: 0.42
  confusion: 0.3
  affected_male_relatives: 0.22
  sibling_early_death: 0.2
  raised_anion_gap: 0.06
  hypoglycaemia: 0.04
  macrocytosis: 0.02
  ketonuria: 0.05
  fatigue: 0.6
  coma: 0.3
  developmental_delay: 0.28
settled_by: [Plasma ammonia, Plasma amino acids and urine orotic acid]
treatments: [medication, lifestyle, supportive]
