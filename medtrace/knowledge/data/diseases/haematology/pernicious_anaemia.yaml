# Model-written; not reviewed by a clinician.
name: Pernicious anaemia
synonyms: [Pernicious anemia, Addisonian anemia, Biermer disease, Addison-Biermer anemia, Intrinsic factor deficiency]
icd10cm: D51.0
urgency: routine
department: haematology
is_a: vitamin_b12_deficiency
summary: >-
  An older woman with autoimmune thyroid disease or vitiligo has months of fatigue, a sore smooth tongue, tingling feet
  and unsteady gait. She is pale with a lemon tint and has lost vibration and position sense. There is macrocytic anemia
  with hypersegmented neutrophils, low vitamin B12, high methylmalonic acid and homocysteine, antibodies to intrinsic
  factor or parietal cells, and atrophic gastritis.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.2, middle: 0.7, old: 1}
female_share: 0.63
course: [months]
findings:
  low_haemoglobin: 0.9
  macrocytosis: 0.9
  low_b12: 0.95
  intrinsic_factor_antibody: 0.75
  hypersegmented_neutrophils: 0.75
  raised_mma: 0.9
  raised_homocysteine: 0.85
  fatigue: 0.8
  pallor: 0.6
  glossitis: 0.4
  paraesthesia: 0.5
  proprioception_loss: 0.4
  ataxia: 0.25
  memory_loss: 0.12
  known_autoimmune_disease: 0.3
  dx.hashimoto_thyroiditis: 0.2
  dx.vitiligo: 0.08
  gastric_atrophy: 0.6
  raised_gastrin: 0.5
  raised_ldh: 0.45
  pancytopenia: 0.12
  vegan_diet: 0.01
  jaundice: 0.15
  angular_cheilitis: 0.14
  weight_loss: 0.25
  palpitations: 0.2
settled_by: [Intrinsic factor antibody, Vitamin B12 and methylmalonic acid]
treatments: [medication]
