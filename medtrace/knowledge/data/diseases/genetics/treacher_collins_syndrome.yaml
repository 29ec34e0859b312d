# Model-written; not reviewed by a clinician.
name: Treacher Collins syndrome
synonyms: [Mandibulofacial dysostosis, Franceschetti syndrome]
icd10cm: Q75.4
urgency: routine
department: genetics
summary: >-
  An infant has symmetric underdevelopment of the cheekbones and lower jaw, downslanting eyes with notched lower lids
  and missing lashes, and small malformed ears with atretic canals and conductive hearing loss. Cleft palate and airway
  or feeding difficulty may occur. Limbs and intelligence are normal, and a parent may be mildly affected.
per_100k: 0.15
age: {newborn: 1, infant: 0.4, child: 0.15, teen: 0.02, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, years]
findings:
  malar_hypoplasia: 0.88
  micrognathia: 0.88
  downslanting_fissures: 0.88
  low_set_ears: 0.8
  conductive_hearing_loss: 0.72
  coloboma: 0.55
  cleft_lip_palate: 0.3
  respiratory_distress: 0.28
  poor_feeding: 0.32
  family_similar_illness: 0.3
  intellectual_disability: 0.03
settled_by: [Clinical diagnosis, TCOF1 gene test]
treatments: [surgery, supportive]
