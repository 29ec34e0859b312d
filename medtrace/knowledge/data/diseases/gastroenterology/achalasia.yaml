# Model-written; not reviewed by a clinician.
name: Achalasia
synonyms: [Idiopathic achalasia, Achalasia cardia, Esophageal achalasia, Cardiospasm]
icd10cm: K22.0
urgency: routine
department: gastroenterology
summary: >-
  An adult has months to years of slowly worsening difficulty swallowing both solids and liquids, with regurgitation of
  undigested food, nighttime cough, retrosternal discomfort and modest weight loss. Acid suppression has not helped.
  Barium swallow shows a dilated esophagus tapering to a bird beak. Manometry shows absent peristalsis and incomplete
  relaxation of a high-pressure lower esophageal sphincter.
per_100k: 2
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [months, years]
findings:
  dysphagia: 0.97
  solid_dysphagia: 0.8
  liquid_dysphagia: 0.8
  progressive_dysphagia: 0.5
  undigested_food_regurgitation: 0.65
  weight_loss: 0.5
  chest_pain: 0.35
  heartburn: 0.3
  nocturnal_cough: 0.25
  halitosis: 0.15
  bird_beak: 0.75
  dilated_oesophagus: 0.7
  failed_les_relaxation: 0.85
  latin_america_exposure: 0.06
  oesophageal_mass: 0.01
  fever: 0.02
settled_by: [Esophageal manometry, Barium swallow, Upper endoscopy]
treatments: [interventional, surgery]
