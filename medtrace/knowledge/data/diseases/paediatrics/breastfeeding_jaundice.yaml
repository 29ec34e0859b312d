# Model-written; not reviewed by a clinician.
name: Breastfeeding failure jaundice
synonyms: [Breastfeeding jaundice, Lactation failure jaundice, Suboptimal intake jaundice, Breast non-feeding jaundice]
icd10cm: P59.8
urgency: urgent
department: paediatrics
is_a: neonatal_hyperbilirubinaemia
summary: >-
  An exclusively breastfed baby of a first-time mother is jaundiced in the first week, with a poor latch and short or
  infrequent feeds. Weight loss exceeds 7 to 10 percent, wet diapers are few with brick-red urate crystals, stools are
  scant and still dark, and the mouth is dry. Bilirubin is unconjugated, sodium may be high, and the Coombs test is
  negative.
per_100k: 30
age: {newborn: 1, infant: 0.005, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [days]
findings:
  jaundice: 0.99
  neonatal_jaundice: 0.82
  breastfed: 0.96
  raised_indirect_bilirubin: 0.95
  poor_feeding: 0.72
  weak_cry: 0.42
  weight_loss: 0.7
  dehydration: 0.58
  few_wet_nappies: 0.58
  sunken_fontanelle: 0.28
  hypernatraemia: 0.22
  raised_direct_bilirubin: 0.02
  direct_coombs: 0.01
  first_day_jaundice: 0.02
  fever: 0.04
settled_by: [Total and direct bilirubin, Weight and feeding assessment]
treatments: [supportive, lifestyle]
