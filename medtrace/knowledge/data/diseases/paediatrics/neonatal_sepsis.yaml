# Model-written; not reviewed by a clinician.
name: Neonatal sepsis
synonyms: [Sepsis of the newborn, Early-onset neonatal sepsis, Late-onset neonatal sepsis,
  Neonatal group B streptococcal infection, Sepsis neonatorum, Group B streptococcal sepsis]
icd10cm: P36.9
urgency: emergency
department: paediatrics
is_a: sepsis
summary: >-
  A newborn, often premature or born after prolonged rupture of membranes, maternal fever or untreated group B
  streptococcal colonization, becomes lethargic or irritable and feeds poorly. There is fever or hypothermia, tachypnea,
  grunting, apnea, jaundice, hypotonia and poor perfusion. White cells are high or low with many bands, C-reactive
  protein is raised, and blood cultures grow group B Streptococcus, E. coli or Listeria.
per_100k: 18
age: {newborn: 1, infant: 0.08, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.44
course: [hours, days]
findings:
  poor_feeding: 0.75
  reduced_consciousness: 0.65
  fever: 0.52
  hypothermia: 0.3
  tachypnoea: 0.62
  respiratory_distress: 0.55
  grunting: 0.35
  tachycardia: 0.62
  apnoea: 0.25
  jaundice: 0.3
  hypotonia: 0.38
  irritability: 0.35
  hypotension: 0.3
  prolonged_membrane_rupture: 0.4
  maternal_infection: 0.3
  prematurity: 0.4
  positive_blood_culture: 0.75
  group_b_strep: 0.42
  e_coli: 0.22
  raised_crp: 0.8
  left_shift: 0.55
  leucopenia: 0.25
  leucocytosis: 0.4
  hypoglycaemia: 0.18
  fatigue: 0.6
settled_by: [Blood culture, Blood count and C-reactive protein, Lumbar puncture]
treatments: [antibiotics, supportive]
