# Model-written; not reviewed by a clinician.
name: VIPoma
synonyms: [Verner-Morrison syndrome, WDHA syndrome, Pancreatic cholera, Vasoactive intestinal peptide-secreting tumor]
icd10cm: C25.4
urgency: urgent
department: endocrinology
summary: >-
  An adult has months of profuse, odorless, tea-colored watery diarrhea that continues during fasting, with flushing,
  weakness, cramps, dehydration and weight loss. Labs show hypokalemia, normal-gap metabolic acidosis, hypercalcemia and
  hyperglycemia, with low gastric acid and a low stool osmotic gap. Vasoactive intestinal peptide is raised, and CT
  shows a mass in the pancreatic tail.
per_100k: 0.05
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.55
course: [weeks, months]
findings:
  watery_diarrhoea: 0.97
  chronic_diarrhoea: 0.85
  profuse_diarrhoea: 0.68
  nocturnal_diarrhoea: 0.45
  flushing: 0.35
  dehydration: 0.58
  weight_loss: 0.58
  muscle_weakness: 0.38
  muscle_cramps: 0.28
  hypokalaemia: 0.9
  metabolic_acidosis: 0.48
  hypercalcaemia: 0.32
  hyperglycaemia: 0.32
  gastric_atrophy: 0.35
  low_stool_osmotic_gap: 0.32
  raised_vip: 0.8
  pancreatic_mass: 0.72
  bloody_diarrhoea: 0.01
  wheeze: 0.02
  fever: 0.02
settled_by: [Plasma vasoactive intestinal peptide, Pancreatic CT]
treatments: [supportive, medication, surgery]
