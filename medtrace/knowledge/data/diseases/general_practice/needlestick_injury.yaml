# Model-written; not reviewed by a clinician.
name: Needlestick injury
synonyms: [Sharps injury, Occupational blood exposure]
icd10cm: Z77.21
urgency: urgent
department: general_practice
implies: needlestick
summary: >-
  A health worker is pricked by a used needle or splashed with blood, and is well. The source's hepatitis and HIV status
  decide on prophylaxis.
per_100k: 60
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.7
course: [hours, days]
findings:
  needlestick: 0.96
  healthcare_worker: 0.8
  puncture_wound: 0.55
  feels_well: 0.4
  fever: 0.01
settled_by: [Blood tests of the source and the worker]
treatments: [medication, observation]
