# Model-written; not reviewed by a clinician.
name: Organic acidaemia
synonyms: [Organic acidemia, Propionic acidemia, Methylmalonic acidemia, Isovaleric acidemia, Organic aciduria,
  Methylmalonic aciduria, Propionyl-CoA carboxylase deficiency]
icd10cm: E71.19
urgency: emergency
department: genetics
summary: >-
  A newborn or infant becomes lethargic and floppy with poor feeding, vomiting, dehydration, rapid breathing and
  seizures after protein feeds or an infection. There is severe high anion gap metabolic acidosis with ketosis,
  hyperammonemia, often hypoglycemia, and low neutrophils and platelets. Urine organic acids show propionic,
  methylmalonic or isovaleric acid metabolites.
per_100k: 0.25
age: {newborn: 1, infant: 0.45, child: 0.06, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  organic_aciduria: 0.92
  metabolic_acidosis: 0.92
  raised_anion_gap: 0.9
  ketonuria: 0.8
  hyperammonaemia: 0.78
  vomiting: 0.8
  poor_feeding: 0.82
  reduced_consciousness: 0.78
  hypotonia: 0.65
  tachypnoea: 0.55
  hypoglycaemia: 0.42
  raised_mma: 0.45
  neutropenia: 0.35
  seizure: 0.32
  dehydration: 0.45
  failure_to_thrive: 0.38
  hepatomegaly: 0.25
  raised_orotic_acid: 0.02
  fatigue: 0.6
  coma: 0.25
  developmental_delay: 0.45
  pancytopenia: 0.15
settled_by: [Urine organic acids, Plasma acylcarnitines and ammonia]
treatments: [lifestyle, medication, supportive]
