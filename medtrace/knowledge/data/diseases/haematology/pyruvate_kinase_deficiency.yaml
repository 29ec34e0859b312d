# Model-written; not reviewed by a clinician.
name: Pyruvate kinase deficiency
synonyms: [PK deficiency, Erythrocyte pyruvate kinase deficiency]
icd10cm: D55.21
urgency: routine
department: haematology
is_a: anaemia
summary: >-
  A newborn or child, sometimes of Amish or related parents, has severe neonatal jaundice followed by chronic pallor,
  icterus, splenomegaly and pigment gallstones, with no drug or food trigger. There is Coombs-negative hemolytic anemia
  with marked reticulocytosis and indirect hyperbilirubinemia. The smear shows spiculated burr cells, osmotic fragility
  is normal, and red cell pyruvate kinase activity is low.
per_100k: 0.15
age: {newborn: 1, infant: 0.7, child: 0.6, teen: 0.2, young: 0.1, middle: 0.02, old: 0}
female_share: 0.5
course: [days, months, years]
findings:
  low_haemoglobin: 0.97
  reticulocytosis: 0.92
  jaundice: 0.8
  neonatal_jaundice: 0.6
  splenomegaly: 0.75
  pallor: 0.7
  echinocytes: 0.55
  raised_indirect_bilirubin: 0.9
  low_pyruvate_kinase: 0.92
  raised_ldh: 0.55
  low_haptoglobin: 0.6
  gallstones: 0.25
  consanguinity: 0.2
  family_anaemia: 0.25
  direct_coombs: 0.01
  spherocytes: 0.04
  heinz_bodies: 0.02
  haemolysis: 0.9
settled_by: [Red cell pyruvate kinase assay]
treatments: [supportive, surgery, medication]
