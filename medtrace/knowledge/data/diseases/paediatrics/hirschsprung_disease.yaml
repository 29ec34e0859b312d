# Model-written; not reviewed by a clinician.
name: Hirschsprung disease
synonyms: [Congenital aganglionic megacolon, Congenital megacolon, Hirschprung disease, Colonic aganglionosis]
icd10cm: Q43.1
urgency: urgent
department: paediatrics
summary: >-
  A term newborn boy, sometimes with Down syndrome, fails to pass meconium within 48 hours and has abdominal distension,
  poor feeding and bilious vomiting; older infants have lifelong constipation and poor growth. The rectum is tight and
  empty, with an explosive release of gas and stool after examination. Contrast enema shows a narrow distal segment
  below dilated colon, and biopsy shows no ganglion cells.
per_100k: 0.4
age: {newborn: 1, infant: 0.25, child: 0.03, teen: 0.003, young: 0.001, middle: 0, old: 0}
female_share: 0.22
course: [days, weeks, months]
findings:
  delayed_meconium: 0.78
  abdominal_distension: 0.9
  constipation: 0.62
  bilious_vomiting: 0.55
  poor_feeding: 0.45
  failure_to_thrive: 0.25
  squirt_sign: 0.58
  empty_rectum: 0.45
  tympanic_abdomen: 0.25
  dx.down_syndrome: 0.12
  dilated_colon: 0.72
  transition_point: 0.35
  aganglionosis: 0.82
  microcolon: 0.03
  faecal_incontinence: 0.02
  fever: 0.08
settled_by: [Rectal suction biopsy, Contrast enema, Anorectal manometry]
treatments: [surgery]
