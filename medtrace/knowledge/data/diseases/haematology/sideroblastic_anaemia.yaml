# Model-written; not reviewed by a clinician.
name: Sideroblastic anaemia
synonyms: [Sideroblastic anemia, Acquired sideroblastic anemia, X-linked sideroblastic anemia,
  Congenital sideroblastic anemia]
icd10cm: D64.3
urgency: routine
department: haematology
is_a: anaemia
summary: >-
  A person who drinks heavily or takes isoniazid, or a young male with affected relatives, has fatigue and pallor that
  do not improve with iron. The anemia is microcytic or dimorphic with basophilic stippling and Pappenheimer bodies.
  Serum iron, ferritin and transferrin saturation are high, with normal or low binding capacity. Prussian blue staining
  of the marrow shows ringed sideroblasts.
per_100k: 2
age: {newborn: 0.02, infant: 0.1, child: 0.2, teen: 0.2, young: 0.5, middle: 0.8, old: 1}
female_share: 0.35
course: [months]
findings:
  low_haemoglobin: 0.98
  microcytosis: 0.65
  ring_sideroblasts: 0.92
  basophilic_stippling: 0.45
  raised_serum_iron: 0.75
  raised_ferritin: 0.82
  raised_transferrin_saturation: 0.75
  low_tibc: 0.4
  hypochromia: 0.5
  raised_rdw: 0.6
  fatigue: 0.85
  pallor: 0.65
  exertional_dyspnoea: 0.35
  alcohol_excess: 0.3
  isoniazid: 0.25
  hepatosplenomegaly: 0.12
  low_ferritin: 0.01
settled_by: [Marrow iron stain, Iron studies]
treatments: [medication, supportive]
