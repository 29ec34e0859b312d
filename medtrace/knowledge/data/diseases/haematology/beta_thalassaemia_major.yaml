# Model-written; not reviewed by a clinician.
name: Beta thalassaemia major
synonyms: [Beta thalassemia major, Thalassemia major, Cooley anemia, Mediterranean anemia,
  Transfusion-dependent thalassemia, Beta thalassemia intermedia]
icd10cm: D56.1
urgency: urgent
department: haematology
is_a: anaemia
implies: known_thalassaemia
summary: >-
  An infant older than six months, of Mediterranean, Middle Eastern or South Asian parents, has pallor, irritability,
  jaundice and poor growth, with hepatosplenomegaly, frontal bossing and prominent cheekbones. There is severe
  microcytic hypochromic anemia with target cells and nucleated red cells. Electrophoresis shows mostly fetal hemoglobin
  with raised A2. Skull films look hair-on-end, and regular transfusions bring iron overload.
per_100k: 1.5
age: {newborn: 0, infant: 1, child: 0.6, teen: 0.15, young: 0.06, middle: 0.01, old: 0}
female_share: 0.5
course: [months]
findings:
  low_haemoglobin: 0.99
  severe_anaemia: 0.75
  microcytosis: 0.97
  raised_hbf: 0.95
  raised_hba2: 0.6
  target_cells: 0.75
  hypochromia: 0.7
  pallor: 0.88
  hepatosplenomegaly: 0.78
  jaundice: 0.45
  failure_to_thrive: 0.55
  frontal_bossing: 0.4
  marrow_expansion: 0.5
  chronic_transfusions: 0.4
  nucleated_red_cells: 0.5
  anisopoikilocytosis: 0.6
  raised_ferritin: 0.5
  raised_indirect_bilirubin: 0.6
  mediterranean_ancestry: 0.45
  family_anaemia: 0.4
  fatigue: 0.55
  low_ferritin: 0.01
  gallstones: 0.15
settled_by: [Haemoglobin electrophoresis, Blood film]
treatments: [supportive, medication, gene_therapy]
