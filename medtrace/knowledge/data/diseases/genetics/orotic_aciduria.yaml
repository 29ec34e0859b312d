# Model-written; not reviewed by a clinician.
name: Hereditary orotic aciduria
synonyms: [UMP synthase deficiency, Uridine monophosphate synthase deficiency]
icd10cm: E79.89
urgency: routine
department: genetics
summary: >-
  An infant has pallor, failure to thrive and developmental delay, with a megaloblastic anemia that does not respond to
  vitamin B12 or folate. The smear shows macrocytes and hypersegmented neutrophils. The urine contains large amounts of
  orotic acid, sometimes as crystals, while blood ammonia and urea nitrogen are normal.
per_100k: 0.02
age: {newborn: 0.1, infant: 1, child: 0.3, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [months]
findings:
  raised_orotic_acid: 0.98
  low_haemoglobin: 0.97
  macrocytosis: 0.93
  hypersegmented_neutrophils: 0.78
  failure_to_thrive: 0.82
  developmental_delay: 0.68
  pallor: 0.72
  urine_crystals: 0.38
  leucopenia: 0.3
  hyperammonaemia: 0.02
  low_b12: 0.02
  low_folate: 0.02
settled_by: [Urine orotic acid, Plasma ammonia]
treatments: [medication]
