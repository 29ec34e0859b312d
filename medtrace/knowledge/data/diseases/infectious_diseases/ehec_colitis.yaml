# Model-written; not reviewed by a clinician.
name: Shiga toxin-producing E. coli colitis
synonyms: [Enterohemorrhagic Escherichia coli infection, EHEC infection, "E. coli O157:H7 infection", STEC infection]
icd10cm: A04.3
urgency: urgent
department: infectious_diseases
implies: known_colitis
summary: >-
  About three days after eating undercooked ground beef or visiting a petting farm, a child or adult has severe
  abdominal cramps and watery diarrhea that becomes frankly bloody, with little or no fever. The abdomen is tender and
  leukocytes are raised. Stool grows sorbitol-negative Escherichia coli and is positive for Shiga toxin.
per_100k: 4
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.52
course: [days]
findings:
  bloody_diarrhoea: 0.9
  colicky_pain: 0.88
  abdominal_tenderness: 0.62
  vomiting: 0.4
  undercooked_beef: 0.58
  suspect_food: 0.42
  livestock_exposure: 0.12
  leucocytosis: 0.55
  dehydration: 0.3
  shiga_toxin: 0.8
  e_coli: 0.55
  colonic_wall_thickening: 0.22
  fever: 0.15
  high_fever: 0.02
  schistocytes: 0.06
settled_by: [Stool Shiga toxin test and culture, Blood count and creatinine]
treatments: [supportive]
