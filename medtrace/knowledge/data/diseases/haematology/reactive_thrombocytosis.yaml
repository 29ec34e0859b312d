# Model-written; not reviewed by a clinician.
name: Reactive thrombocytosis
synonyms: [Secondary thrombocytosis]
icd10cm: D75.838
urgency: routine
department: haematology
implies: thrombocytosis
summary: >-
  The platelet count is raised by infection, inflammation, iron deficiency or surgery, and falls when that is over.
per_100k: 40
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.55
course: [weeks, months]
findings:
  thrombocytosis: 0.99
  raised_crp: 0.55
  low_ferritin: 0.3
  recent_surgery: 0.2
  asplenia: 0.08
  splenomegaly: 0.03
  erythromelalgia: 0.01
settled_by: [Repeat count, Ferritin and CRP, JAK2 test]
treatments: [observation]
