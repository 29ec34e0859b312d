# Model-written; not reviewed by a clinician.
name: Beta thalassaemia trait
synonyms: [Beta thalassemia trait, Beta thalassemia minor, Heterozygous beta thalassemia, Beta thalassaemia carrier]
icd10cm: D56.3
urgency: routine
department: haematology
implies: known_thalassaemia
summary: >-
  A well or mildly tired person of Mediterranean, Middle Eastern or South Asian ancestry has mild anemia that has not
  responded to iron. The MCV is disproportionately low, with a normal or high red cell count, normal distribution width
  and normal ferritin. The smear shows target cells and basophilic stippling. Electrophoresis shows hemoglobin A2 above
  3.5 percent.
per_100k: 25
age: {newborn: 0, infant: 0.2, child: 0.8, teen: 0.8, young: 1, middle: 0.3, old: 0.1}
female_share: 0.55
course: [years]
findings:
  microcytosis: 0.99
  low_haemoglobin: 0.88
  raised_hba2: 0.95
  raised_hbf: 0.4
  target_cells: 0.65
  hypochromia: 0.65
  basophilic_stippling: 0.25
  mediterranean_ancestry: 0.45
  asian_ancestry: 0.2
  family_anaemia: 0.45
  fatigue: 0.3
  pallor: 0.2
  iron_supplement: 0.3
  low_ferritin: 0.03
  raised_rdw: 0.15
  severe_anaemia: 0.01
  splenomegaly: 0.07
settled_by: [Haemoglobin electrophoresis, Ferritin]
treatments: [observation]
