# Model-written; not reviewed by a clinician.
name: Glucose-6-phosphate dehydrogenase deficiency
synonyms: [G6PD deficiency, Favism, G6PD deficiency hemolytic anemia, G-6-PD deficiency]
icd10cm: D55.0
urgency: urgent
department: haematology
summary: >-
  A male of African, Mediterranean or Asian ancestry develops sudden fatigue, jaundice, dark urine and back pain one to
  three days after a sulfonamide, dapsone, primaquine, nitrofurantoin, fava beans or an infection. Hemoglobin falls with
  high reticulocytes, indirect bilirubin and LDH and low haptoglobin. The smear shows bite cells and Heinz bodies, and
  the Coombs test is negative.
per_100k: 10
age: {newborn: 0.8, infant: 0.3, child: 0.9, teen: 0.8, young: 1, middle: 0.4, old: 0.15}
female_share: 0.1
course: [hours, days]
findings:
  low_haemoglobin: 0.93
  jaundice: 0.82
  dark_urine: 0.7
  fatigue: 0.75
  pallor: 0.6
  back_pain: 0.3
  oxidant_drug: 0.45
  sulfonamide: 0.2
  antimalarial: 0.18
  nitrofurantoin: 0.08
  dapsone: 0.08
  fava_beans: 0.15
  bite_cells: 0.65
  heinz_bodies: 0.65
  low_g6pd: 0.8
  reticulocytosis: 0.8
  raised_indirect_bilirubin: 0.85
  raised_ldh: 0.85
  low_haptoglobin: 0.8
  african_ancestry: 0.4
  mediterranean_ancestry: 0.25
  neonatal_jaundice: 0.15
  direct_coombs: 0.02
  splenomegaly: 0.1
  haemolysis: 0.85
settled_by: [G6PD assay after recovery, Blood film with Heinz body stain]
treatments: [supportive, lifestyle]
