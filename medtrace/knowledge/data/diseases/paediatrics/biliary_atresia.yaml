# Model-written; not reviewed by a clinician.
name: Biliary atresia
synonyms: [Extrahepatic biliary atresia]
icd10cm: Q44.2
urgency: urgent
department: paediatrics
summary: >-
  A term infant who seemed well at birth has jaundice that persists or deepens at two to eight weeks, with pale
  clay-colored stools, dark urine and a firm enlarged liver. Conjugated bilirubin, GGT and alkaline phosphatase are
  raised. Ultrasound shows an absent or tiny gallbladder, scintigraphy shows no tracer in the bowel, and biopsy shows
  bile duct proliferation and fibrosis.
per_100k: 0.15
age: {newborn: 0.8, infant: 1, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.56
course: [weeks]
findings:
  jaundice: 0.99
  neonatal_jaundice: 0.45
  pale_stool: 0.85
  dark_urine: 0.78
  hepatomegaly: 0.72
  splenomegaly: 0.22
  failure_to_thrive: 0.25
  raised_direct_bilirubin: 0.95
  raised_ggt: 0.65
  raised_alp: 0.6
  raised_transaminases: 0.62
  absent_biliary_excretion: 0.72
  bridging_fibrosis: 0.2
  fever: 0.02
  direct_coombs: 0.01
  first_day_jaundice: 0.03
settled_by: [Fractionated bilirubin and ultrasound, Liver biopsy, Operative cholangiogram]
treatments: [surgery]
