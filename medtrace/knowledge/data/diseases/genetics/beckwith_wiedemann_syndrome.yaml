# Model-written; not reviewed by a clinician.
name: Beckwith-Wiedemann syndrome
synonyms: [Exomphalos-macroglossia-gigantism syndrome, Wiedemann-Beckwith syndrome]
icd10cm: Q87.3
urgency: routine
department: genetics
summary: >-
  A very large newborn has a big protruding tongue, an omphalocele or umbilical hernia, overgrowth of one side of the
  body, ear lobe creases and enlarged liver and kidneys. Hypoglycemia with high insulin causes jitteriness or seizures.
  Wilms tumor and hepatoblastoma may arise in early childhood. Testing shows an imprinting defect at 11p15.
per_100k: 0.5
age: {newborn: 1, infant: 0.4, child: 0.1, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, months]
findings:
  macroglossia: 0.9
  large_at_birth: 0.78
  hemihypertrophy: 0.58
  omphalocele: 0.45
  umbilical_bulge: 0.38
  hypoglycaemia: 0.52
  raised_insulin: 0.32
  hepatomegaly: 0.42
  enlarged_kidneys: 0.32
  protruding_tongue: 0.45
  polyhydramnios: 0.3
  abdominal_mass: 0.14
  jitteriness: 0.2
  maternal_diabetes: 0.03
  hypotonia: 0.05
  port_wine_stain: 0.3
settled_by: ["11p15 methylation testing", Abdominal ultrasound and glucose]
treatments: [supportive, surgery, observation]
