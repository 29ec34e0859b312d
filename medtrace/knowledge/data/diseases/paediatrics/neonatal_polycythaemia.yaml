# Model-written; not reviewed by a clinician.
name: Neonatal polycythaemia
synonyms: [Neonatal polycythemia, Polycythemia neonatorum, Neonatal hyperviscosity syndrome,
  Polycythemia of the newborn]
icd10cm: P61.1
urgency: urgent
department: paediatrics
summary: >-
  A newborn who is growth restricted, post-term, a recipient twin, or born to a diabetic, hypertensive or smoking
  mother, or after delayed cord clamping, looks ruddy and is lethargic or jittery, with poor feeding, tachypnea and
  cyanosis. Hypoglycemia and jaundice are common. The venous hematocrit is above 65 percent.
per_100k: 5
age: {newborn: 1, infant: 0, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [hours, days]
findings:
  raised_haemoglobin: 0.99
  plethora: 0.82
  maternal_diabetes: 0.35
  low_birth_weight: 0.32
  large_at_birth: 0.25
  hypoglycaemia: 0.35
  jaundice: 0.35
  reduced_consciousness: 0.38
  poor_feeding: 0.42
  jitteriness: 0.3
  tachypnoea: 0.38
  cyanosis: 0.28
  thrombocytopenia: 0.22
  post_term_birth: 0.14
  fever: 0.02
  fatigue: 0.6
settled_by: [Venous haematocrit]
treatments: [supportive, interventional]
