# Model-written; not reviewed by a clinician.
name: Folate deficiency
synonyms: [Folic acid deficiency, Folate deficiency anemia, Vitamin B9 deficiency,
  Megaloblastic anemia due to folate deficiency]
icd10cm: D52.9
urgency: routine
department: haematology
summary: >-
  A heavy drinker, an older person living on tea and toast, a pregnant woman, or a patient taking methotrexate,
  phenytoin or trimethoprim has fatigue, breathlessness on exertion, pallor and a sore red tongue. Sensation and gait
  are normal. There is macrocytic anemia with oval macrocytes, hypersegmented neutrophils and few reticulocytes. Folate
  is low and homocysteine raised, with normal methylmalonic acid.
per_100k: 20
age: {newborn: 0.01, infant: 0.1, child: 0.08, teen: 0.15, young: 0.5, middle: 0.8, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  fatigue: 0.8
  pallor: 0.6
  exertional_dyspnoea: 0.35
  glossitis: 0.35
  oral_ulcers: 0.12
  low_haemoglobin: 0.92
  macrocytosis: 0.92
  hypersegmented_neutrophils: 0.55
  low_folate: 0.55
  raised_homocysteine: 0.4
  low_reticulocytes: 0.25
  pancytopenia: 0.1
  alcohol_excess: 0.45
  poor_diet: 0.4
  methotrexate: 0.1
  phenytoin: 0.08
  sulfonamide: 0.05
  pregnancy: 0.1
  raised_mma: 0.01
  proprioception_loss: 0.02
  low_b12: 0.04
settled_by: [Serum folate and B12, Blood count and film]
treatments: [medication, lifestyle]
