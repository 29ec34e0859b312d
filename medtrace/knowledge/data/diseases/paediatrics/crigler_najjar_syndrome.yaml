# Model-written; not reviewed by a clinician.
name: Crigler-Najjar syndrome
synonyms: [Crigler-Najjar syndrome type I, Crigler-Najjar syndrome type II, Crigler-Najjar syndrome type 1,
  Crigler-Najjar syndrome type 2, Arias syndrome, Type II Crigler-Najjar syndrome]
icd10cm: E80.5
urgency: urgent
department: paediatrics
summary: >-
  A newborn, often of related parents, has deep jaundice from the first days that persists for weeks and rebounds after
  phototherapy. Unconjugated bilirubin is very high, with normal liver enzymes, no hemolysis and a negative Coombs test.
  Lethargy, poor feeding, abnormal tone and arching indicate kernicterus. In the milder type, bilirubin falls with
  phenobarbital.
per_100k: 0.03
age: {newborn: 1, infant: 0.4, child: 0.05, teen: 0.03, young: 0.01, middle: 0, old: 0}
female_share: 0.5
course: [days, weeks, years]
findings:
  jaundice: 0.99
  neonatal_jaundice: 0.65
  raised_indirect_bilirubin: 0.97
  marked_bilirubin: 0.85
  consanguinity: 0.28
  family_similar_illness: 0.2
  fatigue: 0.35
  poor_feeding: 0.35
  hypotonia: 0.25
  opisthotonus: 0.15
  high_pitched_cry: 0.14
  raised_direct_bilirubin: 0.02
  direct_coombs: 0.01
  reticulocytosis: 0.02
  raised_transaminases: 0.02
  hepatomegaly: 0.03
settled_by: [Fractionated bilirubin, UGT1A1 gene testing]
treatments: [supportive, medication, surgery]
